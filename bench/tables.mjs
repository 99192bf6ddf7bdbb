// Tables, from source text to answer, beside the same recurrences written by hand.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dyingOut, highest, sugoroku3, sushi } from "./baselines.mjs";
import { megabytes, ms, race, report, start } from "./measure.mjs";

const example = (name) => readFileSync(`examples/${name}.dp`, "utf8");

const SUSHI = `param n = 3
table E[a in 0..n][b in 0..n - a][c in 0..n - a - b]:
  0 when a + b + c == 0
  (n + a * E[a - 1][b][c] + b * E[a + 1][b - 1][c] + c * E[a][b + 1][c - 1]) / (a + b + c)
show answer = E[0][0][n]`;

const DYING_OUT = `param n = 1, k = 1, m = 1, p = [1]
table f[i in 0..m]:
  0 when i == 0
  sum(p[j + 1] * f[i - 1]^j for j in 0..n - 1)
show answer = f[m]^k`;

const dice = (n) => Array.from({ length: n - 1 }, (_, i) => 1 + ((i * 7919) % (n - 1 - i)));
const judgeText = (a) => `${a.length + 1}\n${a.join(" ")}\n`;
const offspring = { n: 1000, k: 1000, m: 1000, p: Array.from({ length: 1000 }, (_, j) => (j ? 0.0000001 : 0.9999001)) };

/** Each is given the module, and makes our solution and the one by hand. Both give a number. */
const works = {
  "sushi, 139 dishes (467,180 cells)": (model) => [() => model(SUSHI, { n: 139 }).answer(), () => sushi(139)],
  "sushi, 300 dishes (4,590,551 cells)": (model) => [() => model(SUSHI, { n: 300 }).answer(), () => sushi(300)],
  ...Object.fromEntries(
    [20_000, 200_000].map((n) => [
      `Sugoroku 3, n = ${n.toLocaleString("en-US")}, from judge text to a residue`,
      (model) => {
        const text = judgeText(dice(n));
        const byHand = () => sugoroku3(text.split(/\s+/).slice(1, n).map(Number));
        return [() => Number(model(example("sugoroku3"), text).answer("mod")), byHand];
      },
    ]),
  ),
  "Sugoroku 3, n = 200,000, in doubles": (model) => {
    const text = judgeText(dice(200_000));
    return [() => model(example("sugoroku3"), text).answer()];
  },
  "dying out, n = k = m = 1,000": (model) => [() => model(DYING_OUT, offspring).answer(), () => dyingOut(offspring)],
  "the highest of 100,000 rolls of 100,000 faces": (model) => {
    const size = { m: 100_000, n: 100_000 };
    return [() => model(example("highest"), size).answer(), () => highest(size)];
  },
  "sushi, 1,000 dishes: refused for its cells": (model) => [
    () => {
      try {
        model(SUSHI, { n: 1000 }).answer();
      } catch (error) {
        if (error.code === "limit") return 1;
      }
      throw new Error("it was not refused");
    },
  ],
};

async function measure(label) {
  const { model, bytes } = await start();
  const [ours, byHand] = works[label](model);
  const answer = ours();
  const memory = megabytes(bytes());
  const [own, theirs] = race([ours, byHand ?? (() => answer)], bytes() > 5e7 ? 5 : 15);
  return [label, ms(own), ...(byHand ? [ms(theirs), `${(own / theirs).toFixed(1)}×`] : ["", ""]), memory];
}

// Each has a process of its own, since WebAssembly memory never shrinks.
const [script, chosen] = process.argv.slice(1);
if (chosen) {
  console.log(JSON.stringify(await measure(chosen)));
} else {
  const rows = Object.keys(works).map((label) => JSON.parse(execFileSync(process.execPath, [script, label])));
  report(["Table", "probdp", "By hand, JavaScript", "Slow-down", "Wasm memory"], rows);
}
