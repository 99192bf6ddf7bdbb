// Arranges a figure's views on screen, and connects them to the pointer.
import { html, nothing, type TemplateResult } from "lit";
import { describe } from "../engine/error";
import { arrange, type Panel } from "../scene/lineup";
import { FONT } from "../scene/palette";
import type { Scene } from "../scene/scene";
import type { Actions, Target } from "../scene/view";
import { iconButton } from "../ui/widgets";
import { controls } from "./controls";
import type { Player } from "./player";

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
    const isCell = places?.grouping.by === "state" && places.to === places.from + 1;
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
  return html`<div class="picture" tabindex="-1" @blur=${blur}>
    <svg class="drawing" viewBox="0 0 ${width} ${height}" role="img" aria-label=${alt} font-family=${FONT}
      @pointermove=${move} @pointerdown=${move} @click=${click} @pointerleave=${leave} @pointercancel=${unpoint}>${body}</svg>
    ${overlay}
  </div>`;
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

/** The views that a selection opens. They stay in sight at the foot of the window, and move nothing above. */
function drawer(rows: Panel[][], scene: Scene, actions: Actions): TemplateResult | typeof nothing {
  if (rows.length === 0) return nothing;
  return html`<div class="drawer">
    ${rows.map((row) => rowOf(row, scene, actions))}
    ${iconButton("close", scene.words.close, () => actions.dispatch({ type: "deselect" }))}
  </div>`;
}

/** Call this after the views are drawn, since it tells what they were refused. */
function noticeOf({ problem, lineup, display, words, language, tooLarge, numbers }: Scene): string | undefined {
  const unknown = lineup.asked.find((name) => !Object.hasOwn(problem.views, name));
  if (unknown) return words.unknownView(unknown, Object.keys(problem.views).join(", "));
  if (display.mistypedNumber) return words.mistypedNumber(display.mistypedNumber);
  const refusal = tooLarge ?? numbers.refusals[0];
  return refusal && describe(refusal, language);
}

/** The turn control follows the plot over time, or else stands before the first view that it drives. */
export function panels(scene: Scene, width: number, actions: Actions, player: Player): TemplateResult {
  const { problem, lineup } = scene;
  const rows = arrange(problem, lineup.drawable, width);
  const driven = rows.findIndex((row) => row.some(({ view }) => !view.timeless));
  const above = driven < 0 ? rows.length : driven + Number(rows[driven]?.[0]?.name === "timeline");
  const drawn = rows.map((row) => rowOf(row, scene, actions));
  const control = driven < 0 ? nothing : controls(scene, actions, player);
  const opened = drawer(arrange(problem, lineup.opened, width), scene, actions);
  const notice = scene.stale ? undefined : noticeOf(scene);
  return html`${notice ? html`<p class="notice" role="alert">${notice}</p>` : nothing}
    ${drawn.slice(0, above)}${control}${drawn.slice(above)}${opened}`;
}
