// Arranges a figure's views on screen, and connects them to the pointer.
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { FONT } from "../views/ink";
import type { Problem } from "./game";
import type { Scene } from "./scene";
import type { Settings } from "./settings";
import type { Actions, Target, View } from "./view";

export const GAP = 28;

export interface Panel {
  name: string;
  view: View;
  width: number;
}

export function viewNames(problem: Problem, { views }: Settings): string[] {
  const names = views?.split(/[\s,]+/).filter(Boolean) ?? [];
  return names.length > 0 ? [...new Set(names)] : problem.usualViews;
}

/** Puts views in rows: two halves side by side where there is room, anything else alone. */
export function arrange(problem: Problem, names: string[], width: number): Panel[][] {
  const rows: Panel[][] = [];
  for (const name of names.filter((it) => Object.hasOwn(problem.views, it))) {
    const view = problem.views[name] as View;
    const [partner, ...others] = rows.at(-1) ?? [];
    if (width >= 660 && view.half && partner?.view.half && others.length === 0) {
      partner.width = Math.floor((width - GAP) / 2);
      rows.at(-1)?.push({ name, view, width: partner.width });
    } else rows.push([{ name, view, width }]);
  }
  return rows;
}

function picture({ view, width }: Panel, scene: Scene, actions: Actions): TemplateResult {
  const { height, body, alt, hit } = view.draw(scene, width);
  const targetOf = (event: MouseEvent): Target | undefined => {
    const frame = (event.currentTarget as Element).getBoundingClientRect();
    const scale = width / frame.width;
    return hit?.((event.clientX - frame.left) * scale, (event.clientY - frame.top) * scale);
  };
  const move = (event: PointerEvent): void => {
    const target = targetOf(event);
    actions.point(target, event);
    if (event.buttons === 1 && target?.turn !== undefined && (event.pointerType === "mouse" || event.movementX))
      actions.seek(target.turn);
  };
  const click = (event: MouseEvent): void => {
    const turn = targetOf(event)?.turn;
    if (turn !== undefined) actions.seek(turn);
  };
  return html`<svg class="drawing" viewBox="0 0 ${width} ${height}" role="img" aria-label=${alt} font-family=${FONT}
    @pointermove=${move} @pointerdown=${move} @click=${click} @pointerleave=${() => actions.point(undefined)}>${body}</svg>`;
}

function panel(it: Panel, scene: Scene, actions: Actions): TemplateResult {
  const title = it.view.title(scene);
  return html`<div class="panel" data-view=${it.name}>
    ${title ? html`<div class="heading"><span class="title">${title}</span>${it.view.tools?.(scene, actions)}</div>` : nothing}
    ${it.view.html?.(scene, actions, it.width) ?? picture(it, scene, actions)}
  </div>`;
}

/** The turn control follows the plot over time, or else stands before the first view that it drives. */
export function panels(rows: Panel[][], scene: Scene, actions: Actions, controls: () => TemplateResult): unknown {
  const first = rows.findIndex((row) => row.some(({ view }) => !view.timeless));
  const items: (Panel[] | "controls")[] = [...rows];
  if (first >= 0) items.splice(rows[first]?.[0]?.name === "timeline" ? first + 1 : first, 0, "controls");
  return repeat(
    items,
    (item) => (item === "controls" ? item : item[0]?.name),
    (item) =>
      item === "controls" ? controls() : html`<div class="row">${item.map((it) => panel(it, scene, actions))}</div>`,
  );
}
