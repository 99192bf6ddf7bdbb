// The right answers, with no help from probdp. Each takes a case's fields, and gives nothing where there is no answer.
// An answer has a `value`, the `texts` that are right where the judge compares text, and whether it is a residue.

export const MOD = 998244353n;

export function inverse(number, modulus = MOD) {
  let result = 1n;
  for (let base = number % modulus, rest = modulus - 2n; rest > 0n; rest >>= 1n) {
    if (rest & 1n) result = (result * base) % modulus;
    base = (base * base) % modulus;
  }
  return result;
}

function residue(over, under, modulus = MOD) {
  if (under % modulus === 0n) return undefined;
  const value = (over * inverse(under, modulus)) % modulus;
  return { value: Number(value), texts: [String(value)], isResidue: true };
}

/** The gambler's ruin as an exact fraction. A tie may round either way. */
export function vampiros({ EV1, EV2, AT, D }) {
  if (D < 1 || AT < 0 || AT > 6 || EV1 < 0 || EV2 < 0 || EV1 + EV2 === 0) return undefined;
  const needed = Math.ceil(EV1 / D);
  const hits = needed + Math.ceil(EV2 / D);
  const terms = Array.from(
    { length: hits },
    (_, i) => BigInt(6 - AT) ** BigInt(i) * BigInt(AT) ** BigInt(hits - 1 - i),
  );
  const sum = (count) => terms.slice(0, count).reduce((a, b) => a + b, 0n);
  const over = 1000n * sum(needed);
  const under = sum(hits);
  const below = over / under;
  const twiceLeft = 2n * (over % under);
  const tenths = [...(twiceLeft <= under ? [below] : []), ...(twiceLeft >= under ? [below + 1n] : [])];
  return { value: Number(over) / Number(under) / 10, texts: tenths.map((it) => `${it / 10n}.${it % 10n}`) };
}

/** Counts the weighted games, and divides once. */
export function mukjjippa(fields, modulus = MOD) {
  let [none, aAttacks, bAttacks, won, all] = [1n, 0n, 0n, 0n, 1n];
  for (let turn = 0; turn < fields.n; turn++) {
    const weights = ["r", "s", "p", "r′", "s′", "p′"].map((name) => fields[name][turn]);
    if (!weights.every((weight) => weight >= 0)) return undefined;
    const [r, s, p, x, y, z] = weights;
    const tie = BigInt(r * x + s * y + p * z);
    const total = BigInt((r + s + p) * (x + y + z));
    const inPlay = none + aAttacks + bAttacks;
    won = (won * total + aAttacks * tie) % modulus;
    none = (none * tie) % modulus;
    aAttacks = (inPlay * BigInt(r * y + s * z + p * x)) % modulus;
    bAttacks = (inPlay * BigInt(r * z + s * x + p * y)) % modulus;
    all = (all * total) % modulus;
  }
  return residue(won, all, modulus);
}

/** Counts the sequences of spins. Sums of a few residues are exact in doubles. */
export function sugoroku({ n, m, k }, modulus = MOD) {
  if (m < 1 || m > n || k < 0) return undefined;
  let ways = new Float64Array(n + 1).fill(1, 0, 1);
  let all = 1n;
  for (let spin = 0; spin < k; spin++) {
    const next = new Float64Array(n + 1).fill(ways[n] * m, n);
    for (let square = 0; square < n; square++)
      for (let face = 1; face <= m; face++) next[n - Math.abs(n - square - face)] += ways[square];
    ways = next.map((count) => count % Number(modulus));
    all = (all * BigInt(m)) % modulus;
  }
  return residue(BigInt(ways[n]), all, modulus);
}

/** In doubles: nothing cancels, so the error stays far below the judge's 1e-9. */
export function coins({ n, p }) {
  if (p.length < n) return undefined;
  let byTails = [1];
  for (const chance of p.slice(0, n)) {
    const before = byTails;
    byTails = [...before, 0].map((same, tails) => same * chance + (tails > 0 ? before[tails - 1] * (1 - chance) : 0));
  }
  return { value: byTails.reduce((sum, chance, tails) => (2 * tails < n ? sum + chance : sum), 0) };
}

/** In doubles too. An escaped mouse is never seen, so it is as good as left in the bag but for ending the game sooner. */
export function mice({ w, b }) {
  if (w < 0 || b < 0) return undefined;
  let value = 0;
  let allBlack = 1;
  for (let drawn = 0; w > 0 && drawn <= b && drawn + Math.floor(drawn / 2) < w + b; drawn++) {
    if (drawn % 2 === 0) value += (allBlack * w) / (w + b - drawn);
    allBlack *= (b - drawn) / (w + b - drawn);
  }
  return { value };
}
