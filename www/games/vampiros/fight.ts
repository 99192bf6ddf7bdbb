import type { Description } from "../../engine/run";

/** One case, with A = ⌈EV1/D⌉ and B = ⌈EV2/D⌉ as `a` and `b`. */
type Fight = Record<"ev1" | "ev2" | "at" | "d" | "sides" | "a" | "b", number>;

export function fightOf({ facts }: Description): Fight {
  return Object.fromEntries(facts) as Fight;
}

/** Both players' real HP in a state. */
export function hpOf({ ev1, ev2, a, d }: Fight, state: number): [number, number] {
  return [ev1 + (state - a) * d, ev2 - (state - a) * d];
}
