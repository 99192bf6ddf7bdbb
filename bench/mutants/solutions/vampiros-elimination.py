import sys
for line in sys.stdin:
    ev1, ev2, at, d = map(int, line.split())
    if d == 0: break
    a = (ev1 + d - 1) // d
    n = a + (ev2 + d - 1) // d
    w = at / 6
    c = [0.0] * n
    for i in range(1, n):
        c[i] = w / (1 - (1 - w) * c[i - 1])
    win = 1.0
    for i in range(a, n):
        win *= c[i]
    print("%.1f" % (100 * win))
