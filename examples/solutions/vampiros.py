# Vampiros (BOJ 13686): two rolling buffers, cut off at 1,000 rounds.
import sys
from functools import cache


@cache  # many inputs shrink to the same fight
def percent(A, B, C):
    w, l, ans = C / 6, 1 - C / 6, 0
    now, nxt = [0] * (A + B + 1), [0] * (A + B + 1)
    now[A] = 100
    for _ in range(1000):
        for a in range(1, A + B):  # both are alive
            nxt[a + 1] += now[a] * w
            nxt[a - 1] += now[a] * l
        ans += nxt[A + B]
        now[:] = [0] * (A + B + 1)  # the next round adds into it
        now, nxt = nxt, now
    return ans


numbers = map(int, sys.stdin.read().split())
for ev1, ev2, at, d in zip(numbers, numbers, numbers, numbers):
    if d == 0:
        break
    print(f"{percent((ev1 + d - 1) // d, (ev2 + d - 1) // d, at):.1f}")
