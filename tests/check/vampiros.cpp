// A Vampiros solution in the editorial's form that makes the mistake named by its argument.
#include <stdio.h>
#include <string.h>
const char* mistake;
bool makes(const char* name) { return !strcmp(mistake, name); }

int main(int, char** argv) {
    mistake = argv[1];
    bool leaks = makes("LeavesFinished"), clears = !makes("UnclearedBuffer");
    int ev1, ev2, at, d, rounds = argv[2] ? 8 : makes("FewRounds") ? 100 : 1000;
    while (scanf("%d %d %d %d", &ev1, &ev2, &at, &d) == 4 && ev1) {
        int up = makes("RoundedDown") ? 0 : d - 1, A = (ev1 + up) / d, B = (ev2 + up) / d;
        double w = makes("IntegerDivision") ? at / 6 : (at - makes("StrictAt")) / 6.0, dp[2][32] = {}, ans = 0;
        if (makes("PlayersSwapped")) w = 1 - w;
        dp[0][A] = makes("NotPercent") ? 1 : 100;
        for (int r = 0; r < rounds; r++) {
            double *cur = dp[r % 2], *next = dp[1 - r % 2];
            if (argv[2]) {
#include "../../www/playground/check/snippets/vampiros.cpp.txt"
            }
            for (int a = !leaks; a < A + B + leaks; a++) {
                if (a < A + B) next[a + 1] += cur[a] * w;
                if (a > 0) next[a - 1] += cur[a] * (1 - w);
            }
            ans += next[A + B];
            if (clears) memset(cur, 0, sizeof dp[0]);
        }
        if (!argv[2]) printf("%.1f\n", ans);
    }
}
