#include <cstdio>
const long long MOD = 998244353;
long long dp[1005][1005];
int main() {
    int n, m, k;
    scanf("%d %d %d", &n, &m, &k);
    long long inv = 1;
    while (inv % m != 0) inv += MOD;
    inv /= m;
    dp[0][0] = 1;
    long long ans = 0;
    for (int t = 0; t < k; t++) {
        for (int i = 0; i < n; i++) {
            long long share = dp[t][i] * inv % MOD;
            for (int face = 1; face <= m; face++) {
                int to = i + face;
                if (to > n) to = 2 * n - to;
                dp[t + 1][to] = (dp[t + 1][to] + share) % MOD;
            }
        }
        ans += dp[t + 1][n];
    }
    printf("%lld\n", ans % MOD);
}
