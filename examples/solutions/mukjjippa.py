# Mukjjippa (BOJ 32469): five states, one pass over the turns.
import sys

MOD = 998244353

n = int(sys.stdin.readline())
a = [tuple(map(int, sys.stdin.readline().split())) for _ in range(n)]
b = [tuple(map(int, sys.stdin.readline().split())) for _ in range(n)]

f1, f2, f3, f4 = 1, 0, 0, 0  # F5 never feeds the answer
for (r, s, p), (R, S, P) in zip(a, b):
    inv = pow((r + s + p) * (R + S + P), -1, MOD)
    e1 = (r * R + s * S + p * P) * inv
    e2 = (r * S + s * P + p * R) * inv
    e3 = (r * P + s * R + p * S) * inv
    playing = f1 + f2 + f3
    f4 = (f4 + f2 * e1) % MOD  # before f2 is overwritten
    f1 = f1 * e1 % MOD
    f2 = playing * e2 % MOD
    f3 = playing * e3 % MOD
print(f4)
