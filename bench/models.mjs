// Models, from source text to answer, beside DPs written by hand for each problem.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { coins, island, randomSort, roulettes, sushi } from "./baselines.mjs";
import { megabytes, ms, race, report, start } from "./measure.mjs";

const example = (name) => readFileSync(`examples/${name}.dp`, "utf8");
const p = Array.from({ length: 2999 }, (_, i) => (1 + ((i * 37) % 99)) / 100);
const walk = `state x = 0, y = 0
end edge when max(abs(x), abs(y)) == 100
step
  for d in [-1, 1]:
    1/4 -> x = x + d
    1/4 -> y = y + d
show answer = P(x == 100), length = E(turns)`;

const hundred = (item) => Array.from({ length: 100 }, (_, i) => item(i));
const wheels = {
  n: 100,
  m: 100,
  c: hundred((i) => 100 + ((i * 37) % 900)),
  k: hundred(() => 100),
  s: hundred((i) => hundred((j) => (i * j + j * j) % (5 + (i % 50)))),
};

const reversed = [8, 7, 6, 5, 4, 3, 2, 1];

const works = [
  ["sushi, 100 dishes of 3 (176,851 states)", example("sushi"), { a: Array(100).fill(3) }, () => sushi(100)],
  ["sushi, 300 dishes (4,590,551 states)", example("sushi"), { a: Array(300).fill(3) }, () => sushi(300)],
  ["coins, 2,999 coins", example("coins"), { p }, () => coins(p)],
  ["island, 100 of each (1,030,300 states)", example("island"), { r: 100, s: 100, p: 100 }, () => island(100)],
  ["a walk on 199 × 199 cells", walk, {}],
  ["roulettes, 100 wheels of 100 (a million transitions)", example("roulettes"), wheels, () => roulettes(wheels)],
  ["random sort of 8 (40,320 states)", example("sort"), { start: reversed }, () => randomSort(reversed)],
];

async function measure([label, source, params, byHand]) {
  const { model, bytes } = await start();
  const inDoubles = () => model(source, params).answer();
  const answer = inDoubles();
  const memory = megabytes(bytes());
  // A residue can't be compared with the others' answers, so the double of the same run is.
  const inResidues = () => {
    const run = model(source, params);
    run.answer("mod");
    return run.answer();
  };
  const repetitions = bytes() > 5e7 ? 5 : 25;
  const [ours, residues, theirs] = race([inDoubles, inResidues, byHand ?? (() => answer)], repetitions);
  const beside = byHand ? [ms(theirs), `${(ours / theirs).toFixed(1)}×`] : ["", ""];
  return [label, ms(ours), ...beside, memory, `${(residues / ours).toFixed(1)}×`];
}

// Each model has a process of its own, since WebAssembly memory never shrinks.
const [script, chosen] = process.argv.slice(1);
if (chosen) {
  console.log(JSON.stringify(await measure(works[chosen])));
} else {
  const rows = works.map((_, index) => JSON.parse(execFileSync(process.execPath, [script, index])));
  report(["Model", "probdp", "By hand, JavaScript", "Slow-down", "Wasm memory", "Residues"], rows);
}
