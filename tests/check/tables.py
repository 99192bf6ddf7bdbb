"""Prints a right table for either game, in fractions, with the lines that the page offers."""
import sys
from fractions import Fraction

problem = sys.argv[1]
snippet = open(f"www/playground/check/snippets/{problem}.py.txt").read()
numbers = list(map(int, sys.stdin.read().split()))
if problem == "vampiros":
    ev1, ev2, at, d = numbers[:4]
    A, B, w = -(-ev1 // d), -(-ev2 // d), Fraction(at, 6)
    cur = [int(a == A) for a in range(A + B + 1)]
    for r in range(30):
        exec(snippet)
        cur, before = [cur[0]] + [0] * (A + B - 1) + [cur[-1]], cur
        for a in range(1, A + B):
            cur[a + 1] += before[a] * w
            cur[a - 1] += before[a] * (1 - w)
else:
    n, dp = numbers[0], [[1, 0, 0, 0, 0]]
    for i in range(n):
        a, b = numbers[1 + 3 * i :][:3], numbers[1 + 3 * (n + i) :][:3]
        e1, e2, e3 = (Fraction(sum(a[h] * b[(h + k) % 3] for h in range(3)), sum(a) * sum(b)) for k in range(3))
        f1, f2, f3, f4, f5 = dp[-1]
        dp.append([f1 * e1, (f1 + f2 + f3) * e2, (f1 + f2 + f3) * e3, f4 + f2 * e1, f5 + f3 * e1])
    exec(snippet)
