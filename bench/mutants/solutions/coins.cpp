#include <cstdio>
double dp[3005];
int main() {
    int n;
    scanf("%d", &n);
    dp[0] = 1;
    for (int i = 1; i <= n; i++) {
        double p;
        scanf("%lf", &p);
        for (int j = i; j >= 1; j--) dp[j] = dp[j] * (1 - p) + dp[j - 1] * p;
        dp[0] *= 1 - p;
    }
    double ans = 0;
    for (int j = n / 2 + 1; j <= n; j++) ans += dp[j];
    printf("%.10f\n", ans);
}
