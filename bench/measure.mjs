// What the benchmarks share: timing, inputs and the report.
import assert from "node:assert/strict";
import { lehmer } from "./random.mjs";

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/**
 * Runs the contestants in turn, so that a busy moment hits them alike, and checks that they agree.
 * One that times itself returns `{ answer, ms }`. Gives each one's median, after a warm-up.
 */
export function race(contestants, repetitions = 9) {
  const times = contestants.map(() => []);
  for (let round = 0; round <= repetitions; round++) {
    const answers = contestants.map((contestant, i) => {
      const start = performance.now();
      const result = contestant();
      if (round > 0) times[i].push(result.ms ?? performance.now() - start);
      return result.answer ?? result;
    });
    for (const answer of answers)
      assert(answer === answers[0] || Math.abs(answer / answers[0] - 1) < 1e-9, `The answers differ: ${answers}`);
  }
  return times.map(median);
}

/** Judge text with weights up to 10^6, the same on every run. */
export function duel(turns) {
  const draw = lehmer(1);
  const weight = () => draw(1, 1_000_000);
  return `${turns}\n${Array.from({ length: 2 * turns }, () => `${weight()} ${weight()} ${weight()}\n`).join("")}`;
}

export function report(headings, rows) {
  console.log(`\n${[headings, headings.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n")}`);
}

export const ms = (time) => `${time.toFixed(time < 20 ? 1 : 0)} ms`;
export const megabytes = (bytes) => `${(bytes / 2 ** 20).toFixed(0)} MB`;

/** Starts the package, and gives the size of its WebAssembly memory too. */
export async function start() {
  const { instantiate } = WebAssembly;
  let memory;
  WebAssembly.instantiate = async (...given) => {
    const started = await instantiate(...given);
    memory ??= started.instance?.exports.memory;
    return started;
  };
  const probdp = await import("../build/site/pkg/probdp.js");
  await probdp.init();
  WebAssembly.instantiate = instantiate;
  return { ...probdp, bytes: () => memory.buffer.byteLength };
}
