#include <cstdio>
double f[1005][1005];
int main() {
    int w, b;
    scanf("%d %d", &w, &b);
    for (int i = 1; i <= w; i++) {
        for (int j = 0; j <= b; j++) {
            double n = i + j;
            f[i][j] = i / n;
            if (j < 2) continue;
            double miss = j / n * (j - 1) / (n - 1);
            f[i][j] += miss * i / (n - 2) * f[i - 1][j - 2];
            if (j >= 3) f[i][j] += miss * (j - 2) / (n - 2) * f[i][j - 3];
        }
    }
    printf("%.10f\n", f[w][b]);
}
