// The solvers, through the public API and the command line, beside their baselines.
import { execFileSync } from "node:child_process";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { init, judge, vampiros } from "../build/site/pkg/probdp.js";
import { sameAlgorithm, splitAndBigInt, twoBuffers } from "./baselines.mjs";
import { duel, ms, race, report } from "./measure.mjs";

const INPUT = "build/bench-input.txt";

function program(path, args) {
  const input = openSync(INPUT);
  const output = execFileSync(path, args, { encoding: "utf8", stdio: [input, "pipe", "inherit"] });
  closeSync(input);
  return output;
}

function denseCpp() {
  const [answer, time] = program("build/bench-vampiros", ["500", "500", "0.5", "200000"]).split(" ").map(Number);
  return { answer, ms: time };
}

await init();
const text = duel(200_000);
writeFileSync(INPUT, text);
execFileSync("g++", ["-O3", "-march=native", "bench/vampiros.cpp", "-o", "build/bench-vampiros"]);
execFileSync("g++", ["-O2", "bench/mukjjippa.cpp", "-o", "build/bench-mukjjippa"]);

const fight = race([
  () => vampiros({ ev1: 500, ev2: 500, at: 3, d: 1, turns: 200_000 }).at(200_000)[1000],
  () => twoBuffers(500, 500, 0.5, 200_000),
  () => sameAlgorithm(500, 500, 0.5, 200_000),
  denseCpp,
]);
const api = race([() => judge("mukjjippa", text), () => splitAndBigInt(text)]);
const command = race(
  [() => program("target/release/probdp", ["mukjjippa"]), () => program("build/bench-mukjjippa", [])],
  21,
);

const row = (work, baseline, times, i) => [
  work,
  baseline,
  ms(times[0]),
  ms(times[i]),
  `${(times[i] / times[0]).toFixed(2)}×`,
];
console.log(`${cpus()[0].model}, Node ${process.versions.node}`);
report(
  ["Work", "Baseline", "probdp", "Baseline", "Ratio"],
  [
    row("Vampiros `500 500 3 1`, 200,000 turns", "textbook two-buffer loop, JavaScript", fight, 1),
    row("the same", "the same algorithm, JavaScript", fight, 2),
    row("the same", "dense loop, C++ `-O3 -march=native`", fight, 3),
    row("Mukjjippa, n = 200,000, text to answer", "`split` and BigInt, JavaScript", api, 1),
    row("the same, command line", "`scanf`, C++ `-O2`", command, 1),
  ],
);
