// The dense loop. `vampiros A B W TURNS` prints the chance of having won, and the milliseconds taken.
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <vector>

static void step(const double* __restrict now, double* __restrict next, int last, double w) {
  for (int i = 1; i < last; i++) next[i] = now[i - 1] * w + now[i + 1] * (1 - w);
}

int main(int, char** argv) {
  const int a = atoi(argv[1]), last = a + atoi(argv[2]), turns = atoi(argv[4]);
  const double w = atof(argv[3]);
  const auto start = std::chrono::steady_clock::now();
  std::vector<double> now(last + 1), next(last + 1);
  now[a] = 1;
  double won = 0;
  for (int turn = 0; turn < turns; turn++) {
    won += now[last - 1] * w;
    step(now.data(), next.data(), last, w);
    now.swap(next);
  }
  printf("%.17g %f\n", won, std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
}
