// A Vampiros solution that misbehaves as its first argument says. The second is a file for process numbers.
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <unistd.h>

int main(int, char** argv) {
    std::string fault = argv[1];
    if (fault == "deaf") return puts("50.0") < 0;
    if (fault == "parent" || fault == "stuck parent") {
        int child = fork();
        if (child == 0) return sleep(600);
        FILE* log = fopen(argv[2], "a");
        fprintf(log, "%d %d\n", getpid(), child);
        fclose(log);
        if (fault == "stuck parent") sleep(600);
    }
    double carried = 0;
    for (int ev1, ev2, at, d; scanf("%d %d %d %d", &ev1, &ev2, &at, &d) == 4 && d > 0;) {
        int a = (ev1 + d - 1) / d, b = (ev2 + d - 1) / d;
        double odds = (6.0 - at) / at, chance = at == 3 ? 1.0 * a / (a + b) : (1 - pow(odds, a)) / (1 - pow(odds, a + b));
        if (fault == "crash" && at == 5) {
            fputs("bad \033[31mindex\n", stderr);
            abort();
        }
        if (fault == "slow" && d == 4) sleep(600);
        while (fault == "endless" && d == 4) puts("again and again");
        if (fault == "twice" && at == 3) puts("50.0");
        printf(fault == "format" ? "%f\n" : "%.1f\n", 100 * (chance + carried));
        if (fault == "carries") carried += chance;
    }
}
