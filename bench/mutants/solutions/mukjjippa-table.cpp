#include <cstdio>
const long long MOD = 998244353;
long long a[200005][3], b[200005][3], f[200005][4];
long long inverse(long long x) {
    if (x == 1) return 1;
    return (MOD - MOD / x) * inverse(MOD % x) % MOD;
}
int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) for (int j = 0; j < 3; j++) scanf("%lld", &a[i][j]);
    for (int i = 1; i <= n; i++) for (int j = 0; j < 3; j++) scanf("%lld", &b[i][j]);
    f[1][0] = 1;
    long long all = 1;
    for (int i = 1; i <= n; i++) {
        long long e[3] = {};
        for (int j = 0; j < 3; j++)
            for (int k = 0; k < 3; k++)
                e[k] += a[i][j] * b[i][(j + k) % 3] % MOD;
        long long sum = (e[0] + e[1] + e[2]) % MOD;
        long long live = (f[i][0] + f[i][1] + f[i][2]) % MOD;
        f[i + 1][0] = f[i][0] * e[0] % MOD;
        f[i + 1][1] = live * e[1] % MOD;
        f[i + 1][2] = live * e[2] % MOD;
        f[i + 1][3] = (f[i][3] * sum + f[i][1] * e[0]) % MOD;
        all = all * sum % MOD;
    }
    printf("%lld\n", f[n + 1][3] * inverse(all) % MOD);
}
