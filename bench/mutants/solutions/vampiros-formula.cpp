#include <cmath>
#include <cstdio>
int main() {
    int ev1, ev2, at, d;
    while (scanf("%d %d %d %d", &ev1, &ev2, &at, &d) == 4) {
        if (ev1 == 0) break;
        int a = (ev1 + d - 1) / d;
        int b = (ev2 + d - 1) / d;
        double ratio = (6.0 - at) / at;
        double win = (double)a / (a + b);
        if (at != 3) win = (1 - pow(ratio, a)) / (1 - pow(ratio, a + b));
        printf("%.1f\n", win * 100);
    }
}
