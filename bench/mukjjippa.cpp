// A contest solution: scanf, and one inverse at the end.
#include <cstdio>
#include <vector>

int main() {
  const long long P = 998244353;
  int n;
  if (scanf("%d", &n) != 1) return 1;
  std::vector<int> weights(6 * n);
  for (int& weight : weights)
    if (scanf("%d", &weight) != 1) return 1;
  long long f1 = 1, f2 = 0, f3 = 0, f4 = 0, denominator = 1;
  for (int i = 0; i < n; i++) {
    const int *a = &weights[3 * i], *b = &weights[3 * (n + i)];
    long long e[3] = {};
    for (int k = 0; k < 3; k++) e[k] = (1LL * a[0] * b[k] + 1LL * a[1] * b[(k + 1) % 3] + 1LL * a[2] * b[(k + 2) % 3]) % P;
    const long long total = e[0] + e[1] + e[2], live = f1 + f2 + f3;
    f4 = (f4 * total + f2 * e[0]) % P;
    f1 = f1 * e[0] % P;
    f2 = live * e[1] % P;
    f3 = live * e[2] % P;
    denominator = denominator * total % P;
  }
  for (long long exponent = P - 2; exponent; exponent /= 2, denominator = denominator * denominator % P)
    if (exponent % 2) f4 = f4 * denominator % P;
  printf("%lld\n", f4);
}
