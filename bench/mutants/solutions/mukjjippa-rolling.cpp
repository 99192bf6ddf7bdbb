#include <cstdio>
const long long MOD = 998244353;
long long r[200005], s[200005], p[200005];
long long power(long long base, long long e) {
    long long res = 1;
    for (; e > 0; e /= 2) {
        if (e % 2 == 1) res = res * base % MOD;
        base = base * base % MOD;
    }
    return res;
}
int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%lld %lld %lld", &r[i], &s[i], &p[i]);
    long long none = 1, a = 0, b = 0, won = 0;
    for (int i = 0; i < n; i++) {
        long long x, y, z;
        scanf("%lld %lld %lld", &x, &y, &z);
        long long inv = power((r[i] + s[i] + p[i]) * (x + y + z) % MOD, MOD - 2);
        long long tie = (r[i] * x + s[i] * y + p[i] * z) % MOD * inv % MOD;
        long long up = (r[i] * y + s[i] * z + p[i] * x) % MOD * inv % MOD;
        long long down = (1 - tie - up + 2 * MOD) % MOD;
        long long live = (none + a + b) % MOD;
        won = (won + a * tie) % MOD;
        none = none * tie % MOD;
        a = live * up % MOD;
        b = live * down % MOD;
    }
    printf("%lld\n", won);
}
