// Cuts the state axis into a bounded number of rows.
import type { Places } from "../engine/contract";
import type { Axis, Game } from "../scene/game";
import type { Tone } from "../scene/palette";

export type Section = Axis["sections"][number];

export interface Bin extends Places {
  /** Its place in the section's histogram. */
  index: number;
}

/** Past one place, a bin holds an even number of them: every other state can be empty by parity. */
export function binWidth({ from, to }: Section, most: number, pairs = false): number {
  return to - from <= most && !(pairs && to - from > 1) ? 1 : 2 * Math.ceil((to - from) / most / 2);
}

/** A section's bins, from the top down. */
export function binsOf({ grouping, rising }: Axis, { from, to }: Section, width: number): Bin[] {
  const bins = Array.from({ length: Math.ceil((to - from) / width) }, (_, index) => ({
    grouping,
    index,
    from: from + index * width,
    to: Math.min(to, from + (index + 1) * width),
  }));
  return rising ? bins.reverse() : bins;
}

export function placesOf({ grouping, from, to }: Bin): Places {
  return { grouping, from, to };
}

export function toneOf(game: Game, { from, to }: Bin): Tone {
  return game.axis.tone ?? game.bands[game.axis.label(Math.floor((from + to - 1) / 2)).band]?.tone ?? "neutral";
}

export function nameOf({ axis }: Game, { from, to }: Bin): string {
  const { name, detail } = axis.label(from);
  return to - from > 1
    ? `${axis.title} ${axis.tick(from)} … ${axis.tick(to - 1)}`
    : `${axis.grouping.by === "variable" ? `${axis.title} = ` : ""}${name} ${detail}`.trim();
}
