// Seeded draws, the same on every run.
import { createHash } from "node:crypto";

/** Lehmer's generator, from a seed of 1 to 2^31 − 2. Gives a function that draws a whole number from `low` to `high`. */
export function lehmer(seed) {
  let state = seed;
  return (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + (state % (high - low + 1));
  };
}

/** The same, seeded by any text. */
export function seeded(name) {
  return lehmer(1 + (createHash("sha256").update(name).digest().readUInt32BE() % 2147483646));
}

export function shuffled(items, draw) {
  const rest = [...items];
  return items.map(() => rest.splice(draw(0, rest.length - 1), 1)[0]);
}
