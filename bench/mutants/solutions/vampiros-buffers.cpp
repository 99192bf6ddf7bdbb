#include <cstdio>
#include <cstring>
double dp[2][32];
int main() {
    int ev1, ev2, at, d;
    while (scanf("%d %d %d %d", &ev1, &ev2, &at, &d) == 4 && ev1 != 0) {
        int a = (ev1 + d - 1) / d;
        int n = a + (ev2 + d - 1) / d;
        double w = at / 6.0;
        double ans = 0;
        memset(dp, 0, sizeof dp);
        dp[0][a] = 100;
        for (int r = 0; r < 1000; r++) {
            int cur = r % 2;
            int nxt = 1 - cur;
            for (int i = 1; i < n; i++) {
                dp[nxt][i + 1] += dp[cur][i] * w;
                dp[nxt][i - 1] += dp[cur][i] * (1 - w);
            }
            ans += dp[nxt][n];
            for (int i = 0; i <= n; i++) dp[cur][i] = 0;
        }
        printf("%.1f\n", ans);
    }
}
