// One view's drawing on screen, with what the pointer and the keyboard do to it.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Panel } from "../scene/lineup";
import { flatten, type Mark, stopsOf, type Target } from "../scene/marks";
import { FONT } from "../scene/palette";
import { markOf } from "../scene/render";
import type { Scene } from "../scene/scene";
import type { Actions, Drawing } from "../scene/view";
import { animate, type Occasion } from "./animation";

/** A thin mark is found from this many pixels away. */
const NEAR_MISSES = [
  [0, 0],
  [0, -4],
  [0, 4],
  [-4, 0],
  [4, 0],
  [0, -8],
  [0, 8],
] as const;

/** A mark with a target of its own comes before an area that only tells what is at a point. */
function targetAt({ currentTarget, clientX, clientY }: MouseEvent, width: number): Target | undefined {
  const drawing = currentTarget as SVGElement;
  const root = drawing.getRootNode() as ShadowRoot;
  let area: Mark["target"];
  for (const [dx, dy] of NEAR_MISSES) {
    for (const element of root.elementsFromPoint(clientX + dx, clientY + dy).filter((it) => drawing.contains(it))) {
      const target = markOf(element)?.target ?? markOf(element.parentNode as Element)?.target;
      if (typeof target === "object") return target;
      area ??= target;
    }
  }
  const frame = drawing.getBoundingClientRect();
  const scale = width / frame.width;
  return typeof area === "function" ? area((clientX - frame.left) * scale, (clientY - frame.top) * scale) : undefined;
}

function press({ turn, places, selects, cell }: Target, scene: Scene, actions: Actions): void {
  const at = turn ?? scene.turn;
  const state = places && selects ? scene.numbers.likeliest(at, places) : undefined;
  if (cell) actions.selectCell(cell);
  else if (state !== undefined) actions.select(at, state, selects === "value");
  else if (turn !== undefined) actions.seek(turn);
}

function overlay(buttons: NonNullable<Drawing["buttons"]>, actions: Actions): TemplateResult[] {
  return buttons.map(({ x, y, leads, width, height }) => {
    // It follows its mark from turn to turn, which a translation does with no new layout.
    const style = `translate:${x / 14}em ${y / 14}em;width:${width / 14}em;height:${height / 14}em`;
    const select = (event: MouseEvent): void => {
      // This button may not outlast the next drawing, and the focus should stay nearby.
      const picture = (event.target as Element).closest<HTMLElement>(".picture");
      picture?.focus({ preventScroll: true });
      if ("cell" in leads) actions.selectCell(leads.cell);
      else actions.select(leads.turn, leads.state, leads.backward);
      // A key's press counts no clicks. The next tile is then where it goes on from.
      if (event.detail === 0) queueMicrotask(() => picture?.querySelector("button")?.focus());
    };
    return html`<button type="button" aria-label=${leads.label} title=${leads.label} .style=${style} @click=${select}></button>`;
  });
}

/** Up and down point at a drawing's stops in turn, and Enter presses the one pointed at. */
function walk(event: KeyboardEvent, marks: Mark[], width: number, scene: Scene, actions: Actions): void {
  const stops = stopsOf(marks);
  const index = stops.findIndex(({ name }) => name === scene.pointedName);
  const move = new Map([
    ["ArrowUp", -1],
    ["ArrowDown", 1],
  ]).get(event.key);
  const stop = stops.at(move === undefined ? index : (Math.max(index, move < 0 ? 0 : -1) + move) % stops.length);
  if (!stop || (!move && (event.key !== "Enter" || index < 0))) {
    if (event.key !== "Shift") actions.point(undefined);
    return;
  }
  event.preventDefault();
  const { left, top, width: shown } = (event.currentTarget as Element).getBoundingClientRect();
  if (move)
    actions.point(stop, { clientX: left + (stop.at[0] * shown) / width, clientY: top + (stop.at[1] * shown) / width });
  else press(stop, scene, actions);
}

/** `duration` is how long a change of turn takes. */
export function picture(
  { name, view, width, room, reserved }: Panel,
  scene: Scene,
  actions: Actions,
  duration: number,
): TemplateResult {
  const { height, marks: nested, alt, buttons = [], waiting } = view.draw(scene, width, room);
  const { input, turn, numbers, palette, words, display } = scene;
  const marks = flatten(nested);
  const setting = [name, input.problem, width, palette.paper, display.result].join();
  const occasion: Occasion = {
    input,
    turn: scene.fill?.done ?? turn,
    revealed: numbers.revealed + numbers.revealedSteps,
    setting,
    duration,
  };
  const move = (event: PointerEvent): void => {
    const target = targetAt(event, width);
    actions.point(target, event);
    const drags = event.buttons === 1 && actions.drags();
    if (drags && target?.scrubs && target.turn !== undefined) actions.seek(target.turn);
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
    const target = targetAt(event, width);
    if (target) press(target, scene, actions);
  };
  const walks = view.moves === true || name === "values";
  const keys = view.moves ? words.pictureKeys : words.values.keys;
  // In a post it would take the reader's swipe.
  const scrolls = view.scrolls && !reserved && room !== undefined && height > room;
  const style = `--drawn-width:${width / 14}em;${scrolls ? `--room:${room / 14}em` : ""}`;
  return html`<div class="picture ${waiting ? "waiting" : ""} ${scrolls ? "scrolls" : ""}" .style=${style} tabindex=${walks || scrolls ? 0 : -1}
    role=${walks ? "group" : nothing} aria-label=${walks ? keys : nothing}
    @blur=${blur} @keydown=${(event: KeyboardEvent) => walks && walk(event, marks, width, scene, actions)}>
    <svg class="drawing" viewBox="0 0 ${width} ${Math.max(height, reserved?.height ?? 0)}" role="img" aria-label=${alt} font-family=${FONT}
      ${animate(waiting ? undefined : marks, occasion)}
      @pointermove=${move} @pointerdown=${move} @click=${click} @pointerleave=${leave} @pointercancel=${unpoint}></svg>
    ${overlay(buttons, actions)}
  </div>`;
}
