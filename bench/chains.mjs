// The long run of a sparse chain beside absorption on one of the same size and shape, and a huge horizon.
import { median, ms, report, start } from "./measure.mjs";

const { model } = await start();

const SHAPES = {
  "a walk on a line of 10,000 states": [
    "state x = 0\nHORIZON\nstep\n  1/2 -> x = min(x + 1, 9999)\n  1/3 -> x = max(x - 1, 0)\n  rest -> x = max(x - 2, 0)",
    "x == 9999",
  ],
  "a walk on 100 × 100 cells": [
    "state x = 0, y = 0\nHORIZON\nstep\n  for d in [-1, 1]:\n    1/4 -> x = min(max(x + d, 0), 99)\n    1/4 -> y = min(max(y + d, 0), 99)",
    "x + y == 198",
  ],
};

function time(source, repetitions) {
  const once = () => {
    const before = performance.now();
    model(source).answer();
    return performance.now() - before;
  };
  return median(Array.from({ length: repetitions }, once));
}

const rows = Object.entries(SHAPES).map(([label, [rules, corner]]) => {
  const absorbed = time(`${rules.replace("HORIZON", `end out when ${corner}`)}\nshow answer = E(turns)`, 9);
  const forever = time(`${rules.replace("HORIZON", "turns forever")}\nshow answer = P(${corner})`, 9);
  return [label, ms(absorbed), ms(forever), `${(forever / absorbed).toFixed(1)}×`];
});
report(["Chain", "To its end", "Long run", "Ratio"], rows);

const dense = (n) =>
  `state x = 0\nturns 10^18\nstep\n  for y in 0..${n - 1}: (y + 1) / ${(n * (n + 1)) / 2} -> x = (x + y) % ${n}\nshow answer = E(x)`;
report(
  ["10^18 turns, every transition possible", "Time"],
  [30, 300].map((n) => [`${n} states`, ms(time(dense(n), 3))]),
);
