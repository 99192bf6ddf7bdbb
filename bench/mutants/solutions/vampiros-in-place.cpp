#include <cstdio>
double f[32];
int main() {
    int x, y, at, d;
    while (scanf("%d %d %d %d", &x, &y, &at, &d) == 4 && d > 0) {
        int a = 0, b = 0;
        for (; x > 0; x -= d) a++;
        for (; y > 0; y -= d) b++;
        int n = a + b;
        double w = at / 6.0;
        for (int i = 0; i < n; i++) f[i] = 0;
        f[n] = 1;
        for (int pass = 0; pass < 1500; pass++)
            for (int i = 1; i < n; i++)
                f[i] = w * f[i + 1] + (1 - w) * f[i - 1];
        printf("%.1f\n", 100 * f[a]);
    }
}
