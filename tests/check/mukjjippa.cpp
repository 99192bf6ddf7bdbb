// A Mukjjippa solution that makes the mistake named by its argument. Build it with -fwrapv.
#include <stdio.h>
#include <string.h>
typedef long long ll;
const ll P = 998244353;
const char* mistake;
bool makes(const char* name) { return !strcmp(mistake, name); }

ll inverse(ll base) {
    if (!makes("Overflow64")) base %= P;
    ll result = 1;
    for (ll e = P - 2; e; e /= 2, base = base * base % P)
        if (e % 2) result = result * base % P;
    return result;
}
ll product(int x, int y) { return makes("Overflow32") ? x * y : (ll)x * y; }
ll dot(int* a, int* b, int shift) {
    ll sum = 0;
    for (int h = 0; h < 3; h++) sum += product(a[h], b[(h + shift) % 3]);
    return makes("Overflow32") ? (int)sum : sum;
}

int n, hands[2][100][3];
ll dp[101][5];
int main(int, char** argv) {
    mistake = argv[1];
    scanf("%d", &n);
    for (int i = 0; i < 2 * n; i++) {
        int* w = makes("Interleaved") ? hands[i % 2][i / 2] : hands[i / n ^ makes("PlayersSwapped")][i % n];
        if (makes("HandOrder")) scanf("%d %d %d", w, w + 2, w + 1);
        else scanf("%d %d %d", w, w + 1, w + 2);
    }
    dp[0][makes("AAttacksFirst")] = 1;
    for (int i = 0; i < n; i++) {
        int *a = hands[0][i], *b = hands[1][i];
        ll total = product(a[0] + a[1] + a[2], b[0] + b[1] + b[2]), e[3], *f = dp[i], *g = dp[i + 1];
        for (int k = 0; k < 3; k++)
            e[k] = makes("IntegerDivision") ? dot(a, b, k) / total : dot(a, b, k) % P * inverse(total) % P;
        ll live = (f[0] + f[1] + f[2] + (makes("LeavesFinished") ? f[3] + f[4] : 0)) % P;
        g[0] = makes("TiesNotCarried") ? 0 : f[0] * e[0] % P;
        for (int k = 1; k < 3; k++) {
            g[k] = live * e[k] % P;
            g[k + 2] = (f[k] * e[0] + (makes("WinsNotCarried") ? 0 : f[k + 2])) % P;
        }
    }
    if (argv[2]) {
#include "../../www/playground/check/snippets/mukjjippa.cpp.txt"
    }
    printf("%lld\n", dp[n - makes("RowEarly")][3]);
}
