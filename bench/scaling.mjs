// Ten times the work, in time and in memory. Each size runs in a process of its own, since wasm memory never shrinks.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { duel, megabytes, ms, race, report, start } from "./measure.mjs";

const [problem, size] = [process.argv[2], Number(process.argv[3])];

if (problem) {
  const { judge, vampiros, bytes: memory } = await start();
  const text = problem === "mukjjippa" ? duel(size) : "";
  // At 2,000 hits each, the fight is still on after millions of turns, so no work is skipped.
  const work = text
    ? () => judge(problem, text)
    : () => vampiros({ ev1: 2000, ev2: 2000, at: 3, d: 1, turns: size }).inPlay(size);
  work();
  const bytes = memory();
  console.log(JSON.stringify({ time: race([work], 5)[0], bytes, input: text.length }));
} else {
  const rows = [
    ["vampiros", "Vampiros `2000 2000 3 1`"],
    ["mukjjippa", "Mukjjippa"],
  ].flatMap(([name, label]) => {
    const [small, large] = [200_000, 2_000_000].map((turns) => ({
      turns,
      ...JSON.parse(execFileSync(process.execPath, [fileURLToPath(import.meta.url), name, turns])),
    }));
    return [small, large].map((it) => [
      label,
      it.turns.toLocaleString("en"),
      ms(it.time),
      `${(it.time / small.time).toFixed(1)}×`,
      megabytes(it.input),
      megabytes(it.bytes),
    ]);
  });
  report(["Work", "Turns", "Time", "Growth", "Input", "Wasm memory"], rows);
}
