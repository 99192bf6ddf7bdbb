// Mukjjippa (BOJ 32469): five states, one pass over the turns.
#include <array>
#include <iostream>
#include <vector>
using namespace std;
using ll = long long;

const ll MOD = 998244353;

ll inverse(ll x) {  // x^(MOD - 2), by Fermat's little theorem
    ll result = 1;
    for (ll e = MOD - 2; e > 0; e /= 2, x = x * x % MOD)
        if (e % 2) result = result * x % MOD;
    return result;
}

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int n;
    cin >> n;
    vector<array<ll, 3>> rows(2 * n);  // all of A's, then all of B's
    for (auto& row : rows) cin >> row[0] >> row[1] >> row[2];

    ll f1 = 1, f2 = 0, f3 = 0, f4 = 0;  // F5 never feeds the answer
    for (int i = 0; i < n; i++) {
        auto [r, s, p] = rows[i];
        auto [R, S, P] = rows[n + i];
        ll inv = inverse((r + s + p) * (R + S + P) % MOD);
        ll e1 = (r * R + s * S + p * P) % MOD * inv % MOD;
        ll e2 = (r * S + s * P + p * R) % MOD * inv % MOD;
        ll e3 = (r * P + s * R + p * S) % MOD * inv % MOD;
        ll playing = (f1 + f2 + f3) % MOD;
        f4 = (f4 + f2 * e1) % MOD;  // before f2 is overwritten
        f1 = f1 * e1 % MOD;
        f2 = playing * e2 % MOD;
        f3 = playing * e3 % MOD;
    }
    cout << f4 << '\n';
}
