// Seeded draws, the same on every run.
import { createHash } from "node:crypto";

/** `name` is any text. Gives a function that draws a whole number from `low` to `high`. */
export function seeded(name) {
  let state = 1 + (createHash("sha256").update(name).digest().readUInt32BE() % 2147483646);
  return (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + (state % (high - low + 1));
  };
}

export function shuffled(items, draw) {
  const rest = [...items];
  return items.map(() => rest.splice(draw(0, rest.length - 1), 1)[0]);
}
