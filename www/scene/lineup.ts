// Which views a figure shows, and how they share its width.
import type { Facts } from "../engine/run";
import { fillsValues } from "../state/figure";
import type { Problem } from "./game";
import type { View } from "./view";

export const GAP = 28;
/** Views under this width are laid out as for a phone. */
export const NARROW = 520;

/** The views that are words above the pictures. */
export const HEADINGS = ["statement", "answer"];

export function picturesAmong(views: string[]): string[] {
  return views.filter((name) => !HEADINGS.includes(name));
}

export interface Lineup {
  /** The views asked for. */
  asked: string[];
  /** Those of them that can be drawn for this input. */
  drawable: string[];
  /** Those that a selection has opened besides. */
  opened: string[];
  /** The problem's views that have nothing to show for this input. */
  idle: string[];
  /** Whether the control fills values in, since no view needs it for the turns. */
  fills: boolean;
}

export interface Panel {
  name: string;
  view: View;
  width: number;
  /** The height that it should keep to. */
  room?: number;
}

export function lineupOf(
  problem: Problem,
  facts: Facts,
  named: string[],
  has: { timeline: boolean; states: boolean; selection: boolean },
): Lineup {
  const asked = named.length > 0 ? named : problem.usualViews;
  const idle = Object.keys(problem.views).filter((name) => {
    const { applies, timeless, needsStates } = problem.views[name] as View;
    return applies?.(facts) === false || !(has.timeline || timeless) || (needsStates && !has.states);
  });
  const opens = has.timeline && has.selection && !asked.includes("explain");
  // A flow lights the paths that the explanation speaks of, and needs the room to be seen.
  const explaining = asked.some((name) => problem.views[name]?.moves || name === "values")
    ? ["explain"]
    : problem.explaining;
  const drawable = asked.filter((name) => !idle.includes(name));
  return {
    asked,
    idle,
    drawable,
    fills: fillsValues(problem.views, drawable),
    opened: opens ? explaining.filter((name) => !asked.includes(name)) : [],
  };
}

/** Puts views in rows: two halves side by side where there is room, anything else alone. With `pairs`, two pictures are halves. */
export function arrange(problem: Problem, names: string[], width: number, pairs = false): Panel[][] {
  const rows: Panel[][] = [];
  const pair = pairs && picturesAmong(names).length === 2 ? picturesAmong(names) : [];
  const isHalf = (name: string): boolean => pair.includes(name) || problem.views[name]?.half === true;
  for (const name of names.filter((it) => Object.hasOwn(problem.views, it))) {
    const view = problem.views[name] as View;
    const [partner, ...others] = rows.at(-1) ?? [];
    if (width >= 660 && partner && isHalf(name) && isHalf(partner.name) && others.length === 0) {
      partner.width = Math.floor((width - GAP) / 2);
      rows.at(-1)?.push({ name, view, width: partner.width });
    } else rows.push([{ name, view, width }]);
  }
  return rows;
}
