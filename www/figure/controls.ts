// The one turn control that drives every view.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { zoom } from "../views/timeline";
import { type Player, SPEEDS } from "./player";
import type { Scene } from "./scene";
import { wholeNumber } from "./settings";
import type { Actions } from "./view";
import { choice, iconButton, typed } from "./widgets";

/** At the last revealed row, a step forward reveals the next; after the last row, the answer. */
function stepForward({ turn, revealed, reach }: Scene, { seek, change }: Actions, stride = 1): void {
  if (turn < revealed) seek(turn + stride);
  else change(turn < reach.to ? { reveal: String(turn + 1), turn: String(turn + 1) } : { reveal: undefined });
}

function revealButtons(scene: Scene, { change }: Actions): TemplateResult {
  const say = scene.words.controls;
  const next = String(scene.revealed + 1);
  return html`<p class="reveal">
    ${scene.revealed < scene.reach.to ? html`<button type="button" @click=${() => change({ reveal: next, turn: next })}>${say.revealRow}</button>` : nothing}
    <button type="button" @click=${() => change({ reveal: undefined })}>${say.revealAll}</button></p>`;
}

export function controls(scene: Scene, actions: Actions, player: Player): TemplateResult {
  const { seek, change } = actions;
  const { turn, reach, words } = scene;
  const say = words.controls;
  const [atStart, atEnd] = [turn <= reach.from, turn >= reach.to];
  const inPlay = scene.value({ turn }, "float");
  const setSpeed = (event: Event): void => {
    player.speed = Number(typed(event));
  };
  return html`<div class="controls">
    <div class="transport">
      ${iconButton("first", say.first, () => seek(reach.from), atStart)}${iconButton("left", say.back, () => seek(turn - 1), atStart)}
      ${iconButton(player.playing ? "pause" : "play", player.playing ? say.pause : say.play, () => player.toggle())}
      ${iconButton("right", say.forward, () => stepForward(scene, actions), atEnd)}${iconButton("last", say.last, () => seek(reach.to), atEnd)}
    </div>
    <input class="scrubber" type="range" aria-label=${words.turn} aria-valuetext=${say.position(turn, reach.to)} aria-valuenow=${turn}
      min=${reach.from} max=${reach.to} .value=${live(String(turn))} @input=${(event: Event) => seek(Number(typed(event)))}>
    <span class="position">${say.before}
      <input inputmode="numeric" aria-label=${say.goTo} size=${Math.max(2, String(reach.to).length)} .value=${String(turn)}
        @change=${(event: Event) => seek(wholeNumber(typed(event).replaceAll(",", "")) ?? turn)}>
      ${say.after(reach.to)}</span>
    <select aria-label=${say.speed} title=${say.speed} @change=${setSpeed}>
      ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === player.speed}>${speed}×</option>`)}
    </select>
    <p class="in-play">${scene.ends ? html`${words.stillInPlay(turn)}: <b>${inPlay?.percent ?? "…"}</b>` : nothing}</p>
    ${choice(say.numbers, { float: say.float, exact: say.exact, mod: say.mod }, scene.number, (it) => change({ number: it === "float" ? undefined : it }))}
    ${scene.hidden ? revealButtons(scene, actions) : nothing}
  </div>`;
}

/** Acts on a key, unless it belongs to the control that has the focus. */
export function handleKey(event: KeyboardEvent, scene: Scene, actions: Actions, player: Player): void {
  const target = event.composedPath()[0] as Element;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const isScrubber = target.matches(".scrubber");
  if (!isScrubber && target.matches("input, select, textarea, pre, dialog *")) return;
  const stride = event.shiftKey ? 10 : 1;
  const keys: Record<string, (() => void) | undefined> = {
    ArrowLeft: () => actions.seek(scene.turn - stride),
    ArrowRight: () => stepForward(scene, actions, stride),
    Home: () => actions.seek(scene.reach.from),
    End: () => actions.seek(scene.reach.to),
    Escape: scene.opened.length > 0 ? () => actions.change({ state: undefined }) : undefined,
    "+": () => zoom(scene, actions, 1 / 4),
    "-": () => zoom(scene, actions, 4),
    " ": target.matches("button, summary, a") ? undefined : () => player.toggle(),
  };
  const act = Object.hasOwn(keys, event.key) ? keys[event.key] : undefined;
  if (!act) return;
  event.preventDefault();
  event.stopPropagation();
  act();
}
