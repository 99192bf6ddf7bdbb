// The JavaScript that probdp is measured against.

/** The textbook loop: push every state forward, clear, swap. Gives the chance of having won. */
export function twoBuffers(a, b, w, turns) {
  let [now, next] = [new Float64Array(a + b + 1), new Float64Array(a + b + 1)];
  let won = 0;
  now[a] = 1;
  for (let turn = 0; turn < turns; turn++) {
    for (let i = 1; i < a + b; i++) {
      next[i + 1] += now[i] * w;
      next[i - 1] += now[i] * (1 - w);
    }
    won += next[a + b];
    now.fill(0);
    [now, next] = [next, now];
  }
  return won;
}

function convolve(cells, count, [t0, t1, t2, t3, t4, t5, t6, t7, t8], out, offset) {
  // A window slides through locals, so that each cell is loaded once.
  let [c0, c1, c2, c3, c4, c5, c6, c7] = cells;
  for (let i = 8; i < count; i++) {
    const c8 = cells[i];
    out[offset + i - 8] = c0 * t0 + c1 * t1 + c2 * t2 + (c3 * t3 + c4 * t4 + c5 * t5) + (c6 * t6 + c7 * t7 + c8 * t8);
    c0 = c1;
    c1 = c2;
    c2 = c3;
    c3 = c4;
    c4 = c5;
    c5 = c6;
    c6 = c7;
    c7 = c8;
  }
}

/** Eight turns for the eight outermost cells; leaves what reached the end in `edge[8]`, and tells how many did. */
function stepEdge(edge, distance, outward, inward) {
  let gone = 0;
  edge[8] = 0;
  for (let turn = 1; turn <= 8; turn++) {
    for (let i = 7; i > 0; i--) edge[i] = edge[i - 1] * inward + edge[i] * outward;
    edge[0] *= outward;
    if (distance + 2 * gone === turn) {
      edge[8] += edge[gone];
      edge[gone++] = 0;
    }
  }
  return gone;
}

/** probdp's own algorithm: one parity packed, eight turns a pass, ends trimmed, checkpoints kept. */
export function sameAlgorithm(a, b, w, turns) {
  const [last, l] = [a + b, 1 - w];
  let taps = [1];
  for (let i = 0; i < 8; i++) taps = [...taps, 0].map((tap, losses) => tap * w + (taps[losses - 1] ?? 0) * l);
  let [cells, next] = [new Float64Array((last >> 1) + 18), new Float64Array((last >> 1) + 18)];
  const [low, high, checkpoints] = [new Float64Array(9), new Float64Array(9), []];
  let [first, count, won] = [a, 1, 0];
  cells[0] = 1;
  for (let turn = 0; turn < turns && count > 0; ) {
    if (turn % 512 === 0) checkpoints.push(cells.slice(0, count));
    if (turn % 8 === 0 && turns - turn >= 8 && count >= 32) {
      for (let i = 0; i < 8; i++) {
        low[i] = cells[i];
        high[i] = cells[count - 1 - i];
      }
      const below = 8 - stepEdge(low, first, l, w);
      const above = 8 - stepEdge(high, last - first - 2 * (count - 1), w, l);
      for (let i = 0; i < below; i++) next[i] = low[8 - below + i];
      convolve(cells, count, taps, next, below);
      for (let i = 0; i < above; i++) next[below + count - 8 + i] = high[7 - i];
      won += high[8];
      first += 8 - 2 * below;
      count += below + above - 8;
      turn += 8;
    } else {
      for (let i = 0; i <= count; i++) next[i] = (i > 0 ? cells[i - 1] * w : 0) + (i < count ? cells[i] * l : 0);
      if (--first + 2 * count === last) won += next[count];
      else count++;
      turn++;
    }
    [cells, next] = [next, cells];
    while (count > 0 && cells[count - 1] < 1e-307) count--;
    let cut = first === 0 ? 1 : 0;
    while (cut < count && cells[cut] < 1e-307) cut++;
    if (cut > 0) cells.copyWithin(0, cut, count);
    first += 2 * cut;
    count -= cut;
  }
  return won;
}

/** Mukjjippa from judge text, with split and BigInt, and one inverse at the end. */
export function splitAndBigInt(text) {
  const P = 998244353n;
  const words = text.split(/\s+/);
  const n = Number(words[0]);
  let [f1, f2, f3, f4, denominator] = [1n, 0n, 0n, 0n, 1n];
  for (let i = 1; i <= 3 * n; i += 3) {
    const j = i + 3 * n;
    const [r, s, p, r_, s_, p_] = [
      BigInt(words[i]),
      BigInt(words[i + 1]),
      BigInt(words[i + 2]),
      BigInt(words[j]),
      BigInt(words[j + 1]),
      BigInt(words[j + 2]),
    ];
    const [e1, e2, e3] = [
      (r * r_ + s * s_ + p * p_) % P,
      (r * s_ + s * p_ + p * r_) % P,
      (r * p_ + s * r_ + p * s_) % P,
    ];
    const [total, live] = [e1 + e2 + e3, f1 + f2 + f3];
    f4 = (f4 * total + f2 * e1) % P;
    f1 = (f1 * e1) % P;
    f2 = (live * e2) % P;
    f3 = (live * e3) % P;
    denominator = (denominator * total) % P;
  }
  for (let exponent = P - 2n; exponent > 0n; exponent >>= 1n, denominator = denominator ** 2n % P) {
    if (exponent & 1n) f4 = (f4 * denominator) % P;
  }
  return `${f4}\n`;
}

/** Educational DP J for n dishes of three, backwards over the counts of each kind of dish. */
export function sushi(n) {
  const size = n + 2;
  const picks = new Float64Array(size ** 3);
  for (let threes = 0; threes <= n; threes++) {
    for (let twos = 0; twos + threes <= n; twos++) {
      for (let ones = +(twos + threes === 0); ones + twos + threes <= n; ones++) {
        const at = (threes * size + twos) * size + ones;
        let sum = n;
        if (ones) sum += ones * picks[at - 1];
        if (twos) sum += twos * picks[at - size + 1];
        if (threes) sum += threes * picks[at - size * size + size];
        picks[at] = sum / (ones + twos + threes);
      }
    }
  }
  return picks[n * size * size];
}

/** ABC263 E, by suffix sums, modulo 998244353. A product is split so that it fits a double, and an inverse is Euclid's. */
export function sugoroku3(a) {
  const p = 998244353;
  const times = (x, y) => ((((x >>> 15) * y) % p) * 32768 + (x & 32767) * y) % p;
  const inverse = (x) => {
    let [r0, r1, t0, t1] = [p, x, 0, 1];
    while (r1 !== 0) {
      const quotient = (r0 / r1) | 0;
      const rest = r0 - quotient * r1;
      const factor = t0 - quotient * t1;
      r0 = r1;
      r1 = rest;
      t0 = t1;
      t1 = factor;
    }
    return t0 < 0 ? t0 + p : t0;
  };
  const n = a.length + 1;
  const sums = new Float64Array(n + 2);
  let rolls = 0;
  for (let i = n - 1; i >= 1; i--) {
    rolls = times((a[i - 1] + 1 + sums[i + 1] - sums[i + a[i - 1] + 1] + p) % p, inverse(a[i - 1]));
    sums[i] = (sums[i + 1] + rolls) % p;
  }
  return rolls;
}

/** UVa 11021, by Horner's rule. */
export function dyingOut({ k, m, p }) {
  let dead = 0;
  for (let day = 0; day < m; day++) dead = p.reduceRight((sum, chance) => sum * dead + chance, 0);
  return dead ** k;
}

/** Codeforces 453A. */
export function highest({ m, n }) {
  let sum = 0;
  for (let k = 1; k <= m; k++) sum += k * ((k / m) ** n - ((k - 1) / m) ** n);
  return sum;
}

/** Educational DP I, in place. */
export function coins(chances) {
  const heads = new Float64Array(chances.length + 1);
  heads[0] = 1;
  for (const [tossed, p] of chances.entries()) {
    for (let i = tossed + 1; i > 0; i--) heads[i] = heads[i] * (1 - p) + heads[i - 1] * p;
    heads[0] *= 1 - p;
  }
  return heads.reduce((sum, chance, i) => (2 * i > chances.length ? sum + chance : sum), 0);
}

/** Codeforces 540D with n of each kind, forwards over the counts. Gives the chance that the rocks are left. */
export function island(n) {
  const size = n + 1;
  const chances = new Float64Array(size ** 3);
  let won = 0;
  chances[size ** 3 - 1] = 1;
  for (let r = n; r > 0; r--) {
    for (let s = n; s >= 0; s--) {
      for (let p = n; p >= 0; p--) {
        const at = (r * size + s) * size + p;
        const meetings = r * s + s * p + p * r;
        if (meetings === 0) {
          won += chances[at];
          continue;
        }
        const share = chances[at] / meetings;
        if (s) chances[at - size] += share * r * s;
        if (p) chances[at - 1] += share * s * p;
        chances[at - size * size] += share * p * r;
      }
    }
  }
  return won;
}

/** TopCoder's RandomSort, by memoised recursion on the permutation as one integer. */
export function randomSort(start) {
  const items = [...start];
  const known = new Map();
  const swap = (i, j) => {
    [items[i], items[j]] = [items[j], items[i]];
  };
  const swaps = () => {
    const key = items.reduce((digits, item) => digits * items.length + item - 1, 0);
    if (known.has(key)) return known.get(key);
    let [sum, pairs] = [0, 0];
    for (let j = 0; j < items.length; j++) {
      for (let i = 0; i < j; i++) {
        if (items[i] < items[j]) continue;
        swap(i, j);
        sum += swaps();
        pairs++;
        swap(i, j);
      }
    }
    known.set(key, pairs && 1 + sum / pairs);
    return known.get(key);
  };
  return swaps();
}

/** AtCoder ABC314 E, backwards over the points. A score of 0 is a self-loop, which is divided out. */
export function roulettes({ m, c, s }) {
  const costs = new Float64Array(m + 1);
  for (let points = m - 1; points >= 0; points--) {
    costs[points] = Number.POSITIVE_INFINITY;
    for (const [wheel, scores] of s.entries()) {
      let [sum, moving] = [c[wheel] * scores.length, 0];
      for (const score of scores) {
        if (score === 0) continue;
        sum += costs[Math.min(points + score, m)];
        moving++;
      }
      costs[points] = Math.min(costs[points], sum / moving);
    }
  }
  return costs[0];
}
