// A solution to examples/coins.dp. With an argument, it forgets the last coin once there are five.
#include <cstdio>
#include <vector>

int main(int argc, char**) {
    int n;
    scanf("%d", &n);
    if (argc > 1 && n >= 5) n--;
    std::vector<double> chances(n + 2);
    chances[0] = 1;
    for (int i = 0; i < n; i++) {
        double p;
        scanf("%lf", &p);
        for (int heads = i + 1; heads >= 0; heads--) chances[heads] = chances[heads] * (1 - p) + (heads ? chances[heads - 1] * p : 0);
    }
    double answer = 0;
    for (int heads = n / 2 + 1; heads <= n; heads++) answer += chances[heads];
    printf("%.10f\n", answer);
}
