// Each problem's judge format, and the inputs that decide whether a mutant is wrong.
import { fileURLToPath } from "node:url";
import { seeded, shuffled } from "../random.mjs";
import * as references from "./references.mjs";

const RESIDUE = "one whole number: the numerator times the denominator's inverse, modulo 998244353";
const REAL = "a plain decimal, within 1e-9 absolute or relative error";

const model = (name) => fileURLToPath(new URL(`../../examples/${name}.dp`, import.meta.url));
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const within = (numbers, low, high) => numbers.every((it) => it >= low && it <= high);

const vampiros = {
  argument: "vampiros",
  wants: "the percentage alone, with exactly 1 decimal",
  isBatch: true,
  solve: references.vampiros,
  read: (numbers) =>
    times(numbers.length / 4 - 1, (at) => {
      const [EV1, EV2, AT, D] = numbers.slice(4 * at, 4 * at + 4);
      return { EV1, EV2, AT, D };
    }),
  isLegal: ({ EV1, EV2, AT, D }) => within([EV1, EV2, D], 1, 10) && within([AT], 1, 5),
  derived: ({ EV1, EV2, D }) => ({
    "⌈EV1/D⌉": Math.ceil(EV1 / D),
    "⌈EV2/D⌉": Math.ceil(EV2 / D),
    "⌈EV1/D⌉ + ⌈EV2/D⌉": Math.ceil(EV1 / D) + Math.ceil(EV2 / D),
  }),
  inputs(draw) {
    const digit = (at, unit) => 1 + (Math.floor(at / unit) % 10);
    const all = times(5000, (at) => `${digit(at, 1)} ${digit(at, 10)} ${digit(at, 1000)} ${digit(at, 100)}\n`);
    const mixed = shuffled(all, draw);
    return times(10, (at) => `${mixed.slice(500 * at, 500 * at + 500).join("")}0 0 0 0\n`);
  },
};

const mukjjippa = {
  argument: "mukjjippa",
  wants: RESIDUE,
  solve: references.mukjjippa,
  read([n, ...weights]) {
    const column = (first) => times(n, (turn) => weights[first + 3 * turn]);
    const ofB = { "r′": column(3 * n), "s′": column(3 * n + 1), "p′": column(3 * n + 2) };
    return [{ n, r: column(0), s: column(1), p: column(2), ...ofB }];
  },
  isLegal: ({ n, ...lists }) => within([n], 1, 200_000) && within(Object.values(lists).flat(), 0, 1e6),
  inputs(draw) {
    const row = (low, high) => {
      const weights = times(3, () => draw(low, high));
      return weights.some((it) => it > 0) ? weights.join(" ") : row(low, high);
    };
    const duel = (n, low, high) => `${n}\n${times(2 * n, () => row(low, high)).join("\n")}\n`;
    const sizes = [1, 2, 3, 4, 5, 6, 9, 20, 100, 1000];
    const small = sizes.flatMap((n) => [1, 3, 100, 30_000, 1e6].map((high) => duel(n, 0, high)));
    return [...small, duel(200_000, 0, 1e6), duel(200_000, 999_000, 1e6)];
  },
};

const coins = {
  argument: model("coins"),
  wants: REAL,
  solve: references.coins,
  read: ([n, ...p]) => [{ n, p }],
  isLegal: ({ n, p }) => within([n], 1, 2999) && p.length === n && within(p, 0.01, 0.99),
  inputs(draw) {
    const toss = (n, low, high) => `${n}\n${times(n, () => draw(low, high) / 100).join(" ")}\n`;
    const sizes = [1, 2, 3, 4, 5, 6, 7, 10, 31, 100, 999, 2998, 2999];
    return sizes.flatMap((n) => [toss(n, 1, 99), toss(n, 45, 55), toss(n, 1, 10), toss(n, 90, 99)]);
  },
};

const mice = {
  argument: model("mice"),
  wants: REAL,
  solve: references.mice,
  read: ([w, b]) => [{ w, b }],
  isLegal: ({ w, b }) => within([w, b], 0, 1000),
  inputs(draw) {
    const edges = [0, 1, 2, 3, 4, 7, 1000];
    const pairs = edges.flatMap((w) => edges.map((b) => `${w} ${b}\n`));
    return [...pairs, ...[20, 1000].flatMap((high) => times(10, () => `${draw(0, high)} ${draw(0, high)}\n`))];
  },
};

const sugoroku = {
  argument: model("sugoroku"),
  wants: RESIDUE,
  solve: references.sugoroku,
  read: ([n, m, k]) => [{ n, m, k }],
  isLegal: ({ n, m, k }) => within([n], 2, 1000) && within([m], 1, Math.min(n, 10)) && within([k], 1, 1000),
  inputs(draw) {
    const game = (high) => {
      const n = draw(2, high);
      return `${n} ${draw(1, Math.min(n, 10))} ${draw(1, high)}\n`;
    };
    const edges = ["2 1 1\n", "2 2 1000\n", "1000 1 1000\n", "1000 10 1\n", "1000 10 1000\n"];
    return [...[4, 12, 60, 1000].flatMap((high) => times(12, () => game(high))), ...edges];
  },
};

/** Adds `cases`, which gives an input's fields with their answers, and draws the inputs once. */
export function problemNamed(name) {
  const problem = { vampiros, mukjjippa, coins, mice, sugoroku }[name];
  const solved = new Map();
  const cases = (input) => {
    if (!solved.has(input)) {
      const all = problem.read(input.trim().split(/\s+/).map(Number));
      solved.set(
        input,
        all.map((fields) => ({ fields, answer: problem.solve(fields) })),
      );
    }
    return solved.get(input);
  };
  return { ...problem, cases, inputs: problem.inputs(seeded(name)) };
}
