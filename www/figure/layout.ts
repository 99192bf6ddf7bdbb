// Whether the inputs stand beside the plots or above them. Widths are in CSS pixels at scale 1.
import type { Problem } from "../scene/game";

/** The inputs stand beside the plots where that leaves the plots this much. */
const PLOTS = 584;
const USUAL_INPUTS = 324;
const GUTTER = 32;

/** `edited` is the problem whose fields are on show, if any are. */
export function columnsFor(
  root: HTMLElement,
  scale: number,
  edited: Problem | undefined,
  sideBySide: boolean,
): { viewsWidth: number; classes: string } {
  const padding = Number.parseFloat(getComputedStyle(root).paddingLeft);
  const room = Math.max(240, (root.clientWidth - 2 * padding) / scale);
  const side = edited?.inputsWidth ?? USUAL_INPUTS;
  const wide = sideBySide ? room >= side + PLOTS * 0.8 : edited !== undefined && room >= side + GUTTER + PLOTS;
  root.style.setProperty("--side", `${side / 14}em`);
  return {
    viewsWidth: Math.floor(wide ? room - side - GUTTER : room),
    classes: `${wide ? "wide" : ""} ${room < 520 ? "narrow" : ""}`,
  };
}
