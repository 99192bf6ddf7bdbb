// Cuts an axis into a bounded number of lanes. One that sums several places is named by their range.
import type { Lanes, Places } from "../engine/contract";
import { asLanes } from "../engine/quantity";
import type { Axis, Section } from "../scene/game";
import type { Tone } from "../scene/palette";
import type { Scene } from "../scene/scene";
import type { Key } from "./legend";

export interface Lane {
  places: Places;
  key: string;
  section: Section;
  tone: Tone;
  name: string;
  detail: string;
  /** On a crowded axis. */
  tick: string;
  /** In a sentence. */
  full: string;
}

export function laneOf(axis: Axis, section: Section, from: number, to: number): Lane {
  const { ending, whole } = section;
  const shared = axis.tone(from) === axis.tone(to - 1) ? axis.tone(from) : "neutral";
  const lane = {
    places: { grouping: axis.grouping, from, to },
    key: `${from}-${to}`,
    section,
    tone: ending?.tone ?? shared,
  };
  if (whole) return { ...lane, name: whole, detail: "", tick: whole, full: whole };
  const tick = to - from > 1 ? `${axis.tick(from)}…${axis.tick(to - 1)}` : axis.tick(from);
  const { name, detail } = to - from > 1 ? { name: tick, detail: "" } : axis.label(from);
  const byValue = to - from > 1 || axis.grouping.by === "variable";
  const full = byValue ? `${ending ? `${ending.label}, ` : ""}${axis.title} = ${tick}` : `${name} ${detail}`.trim();
  return { ...lane, name, detail, tick, full };
}

/** An axis with gaps says so. */
export function titleOf({ words }: Scene, { title, skips }: Axis): string {
  return skips ? words.unevenAxis(title) : title;
}

/** Past one place, a lane holds an even number of them: every other state can be empty by parity. */
export function laneWidth({ from, to, whole }: Section, most: number): number {
  if (whole) return to - from;
  return to - from <= most ? 1 : 2 * Math.ceil((to - from) / most / 2);
}

/** A section's lanes of `width` places, from the top down. */
export function lanesIn(axis: Axis, section: Section, width: number): Lane[] {
  const { from, to } = section;
  const lanes = Array.from({ length: Math.ceil((to - from) / width) }, (_, i) =>
    laneOf(axis, section, from + i * width, Math.min(to, from + (i + 1) * width)),
  );
  return axis.isLine && !axis.readsDown ? lanes.reverse() : lanes;
}

/** Which of an axis's lanes holds a state, or -1. */
export function laneIndexOf({ facts }: Scene, lanes: Lane[], state: number): number {
  const place = lanes[0] && facts.place(lanes[0].places.grouping, state);
  return place === undefined ? -1 : lanes.findIndex(({ places: { from, to } }) => from <= place && place < to);
}

export function boundsOf({ grouping }: Axis, lanes: Lane[]): Lanes {
  return asLanes(
    grouping,
    lanes.map(({ places }) => places),
  );
}

export const ALL_ASKED = "◆";
const SOME_ASKED = "◇";

/** A sign for each lane whose states the answer asks about, and the key to them. */
export function askedSigns(scene: Scene, lanes: Lanes): { signs: string[]; keys: Key[] } {
  const { game, words } = scene;
  const shares = game.asked && scene.keep(`asked ${JSON.stringify(lanes)}`, () => game.asked?.(lanes));
  const signs = Array.from(shares ?? [], (share): string => (share === 1 ? ALL_ASKED : share > 0 ? SOME_ASKED : ""));
  const keys = [
    { sign: ALL_ASKED, label: words.model.asked },
    { sign: SOME_ASKED, label: words.model.partlyAsked },
  ];
  return {
    signs,
    keys: keys.filter(({ sign }) => signs.includes(sign)).map(({ sign, label }) => ({ label: `${sign} ${label}` })),
  };
}
