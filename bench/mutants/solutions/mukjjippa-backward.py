import sys
MOD = 998244353
data = list(map(int, sys.stdin.buffer.read().split()))
n = data[0]
none, a, b, scale = 0, 0, 0, 1
for i in range(n - 1, -1, -1):
    r, s, p = data[3 * i + 1:3 * i + 4]
    x, y, z = data[3 * (n + i) + 1:3 * (n + i) + 4]
    tie = r * x + s * y + p * z
    b = (a * (r * y + s * z + p * x) + b * (r * z + s * x + p * y)) % MOD
    a = (b + tie * scale) % MOD
    none = (b + tie * none) % MOD
    scale = scale * (r + s + p) * (x + y + z) % MOD
print(none * pow(scale, MOD - 2, MOD) % MOD)
