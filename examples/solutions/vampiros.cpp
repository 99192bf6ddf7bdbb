// Vampiros (BOJ 13686): two rolling buffers, cut off at 1,000 rounds.
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int ev1, ev2, at, d;
    while (scanf("%d %d %d %d", &ev1, &ev2, &at, &d) == 4 && d > 0) {
        int A = (ev1 + d - 1) / d, B = (ev2 + d - 1) / d;
        double w = at / 6.0, l = 1 - w, ans = 0;
        vector<double> now(A + B + 1), next(A + B + 1);
        now[A] = 100;
        for (int r = 0; r < 1000; r++) {
            for (int a = 1; a < A + B; a++) {  // both are alive
                next[a + 1] += now[a] * w;
                next[a - 1] += now[a] * l;
            }
            ans += next[A + B];
            now.assign(A + B + 1, 0);  // the next round adds into it
            now.swap(next);
        }
        printf("%.1f\n", ans);
    }
}
