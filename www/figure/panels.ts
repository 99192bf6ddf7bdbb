// Arranges a figure's views on screen, and connects them to the pointer.
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Problem } from "./game";
import { FONT } from "./palette";
import type { Scene } from "./scene";
import type { Actions, Target, View } from "./view";
import { iconButton } from "./widgets";

export const GAP = 28;

interface Panel {
  name: string;
  view: View;
  width: number;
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
  const { height, body, alt, hit, buttons = [] } = view.draw(scene, width);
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
  const unpoint = (): void => actions.point(undefined);
  // A lifted finger leaves too. Its value stays until the next tap, which on another picture has already replaced it.
  const leave = (event: PointerEvent): void => {
    if (event.pointerType !== "touch") unpoint();
  };
  const blur = ({ relatedTarget }: FocusEvent): void => {
    if (!(relatedTarget instanceof Element && relatedTarget.matches(".picture"))) unpoint();
  };
  const click = (event: MouseEvent): void => {
    const { turn, places } = targetOf(event) ?? {};
    const isCell = places && places.grouping === undefined && (places.to ?? places.from + 1) === places.from + 1;
    if (isCell) actions.select(turn ?? scene.turn, places.from);
    else if (turn !== undefined) actions.seek(turn);
  };
  const overlay = buttons.map(({ x, y, label, turn, state, ...size }) => {
    const place = { left: x, top: y, ...size };
    const style = Object.entries(place)
      .map(([name, value]) => `${name}:${value / 14}em`)
      .join(";");
    const press = (event: Event): void => {
      // This button may not outlast the next drawing, and the focus should stay nearby.
      (event.target as Element).closest<HTMLElement>(".picture")?.focus({ preventScroll: true });
      actions.select(turn, state);
    };
    return html`<button type="button" aria-label=${label} title=${label} .style=${style} @click=${press}></button>`;
  });
  return html`<div class="picture" tabindex="-1" @blur=${blur}><svg class="drawing" viewBox="0 0 ${width} ${height}" role="img" aria-label=${alt} font-family=${FONT}
    @pointermove=${move} @pointerdown=${move} @click=${click} @pointerleave=${leave} @pointercancel=${unpoint}>${body}</svg>${overlay}</div>`;
}

function panel(it: Panel, scene: Scene, actions: Actions): TemplateResult {
  const title = it.view.title(scene);
  return html`<div class="panel" data-view=${it.name}>
    ${title ? html`<div class="heading"><span class="title">${title}</span>${it.view.tools?.(scene, actions)}</div>` : nothing}
    ${it.view.html?.(scene, actions, it.width) ?? picture(it, scene, actions)}
  </div>`;
}

function rowOf(row: Panel[], scene: Scene, actions: Actions): TemplateResult {
  return html`<div class="row">${row.map((it) => panel(it, scene, actions))}</div>`;
}

/** The turn control follows the plot over time, or else stands before the first view that it drives. */
export function panels(rows: Panel[][], scene: Scene, actions: Actions, controls: () => TemplateResult): unknown {
  const first = rows.findIndex((row) => row.some(({ view }) => !view.timeless));
  const items: (Panel[] | "controls")[] = [...rows];
  if (first >= 0) items.splice(rows[first]?.[0]?.name === "timeline" ? first + 1 : first, 0, "controls");
  // Drawn here and now, since the caller needs to know what the drawings are waiting for.
  const drawn = items.map((item) => (item === "controls" ? controls() : rowOf(item, scene, actions)));
  const keys = items.map((item) => (item === "controls" ? item : item[0]?.name));
  return repeat(
    keys,
    (key) => key,
    (_, index) => drawn[index],
  );
}

/** The views that a selection opens. They stay in sight at the foot of the window, and move nothing above. */
export function drawer(rows: Panel[][], scene: Scene, actions: Actions): TemplateResult | typeof nothing {
  if (rows.length === 0) return nothing;
  return html`<div class="drawer">${rows.map((row) => rowOf(row, scene, actions))}
    ${iconButton("close", scene.words.close, () => actions.change({ state: undefined }))}</div>`;
}
