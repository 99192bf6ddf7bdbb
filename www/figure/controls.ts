// The one turn control that drives every view.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { NARROW } from "../scene/lineup";
import type { Scene } from "../scene/scene";
import { nearestTurn } from "../scene/turns";
import type { Actions } from "../scene/view";
import { typedCount } from "../state/numbers";
import { choice, iconButton, typed } from "../ui/widgets";
import { type Player, SPEEDS } from "./player";

/** At the last revealed row, a step forward reveals the next; after the game's very last row, the answer. */
export function stepForward({ turn, numbers, reach, about }: Scene, { seek, dispatch }: Actions, stride = 1): void {
  if (turn < numbers.revealed) seek(turn + stride);
  else if (turn < reach.to) dispatch({ type: "revealRow", turn: turn + 1 });
  else if (turn === about.turns) dispatch({ type: "revealAll" });
}

function revealButtons({ words, numbers, reach }: Scene, { dispatch }: Actions): TemplateResult {
  const say = words.controls;
  const revealRow = (): void => dispatch({ type: "revealRow", turn: numbers.revealed + 1 });
  return html`<p class="reveal">
    ${numbers.revealed < reach.to ? html`<button type="button" @click=${revealRow}>${say.revealRow}</button>` : nothing}
    <button type="button" @click=${() => dispatch({ type: "revealAll" })}>${say.revealAll}</button>
  </p>`;
}

function turnBox({ turn, reach, numbers, words }: Scene, { seek }: Actions): TemplateResult {
  const say = words.controls;
  const go = (event: Event): void => {
    const reached = nearestTurn(typedCount(typed(event)) ?? turn, reach, numbers.revealed);
    // The turn may stay as it is, and then no drawing would put it back.
    (event.target as HTMLInputElement).value = String(reached);
    seek(reached);
  };
  return html`<span class="position"><span>${say.before}</span>
    <input inputmode="numeric" aria-label=${say.goTo} .style=${`width:${Math.max(2, String(reach.to).length)}ch`} .value=${String(turn)} @change=${go}>
    ${say.after(reach.to)}</span>`;
}

export function controls(scene: Scene, actions: Actions, player: Player): TemplateResult {
  const { seek } = actions;
  const { turn, reach, words, numbers } = scene;
  const say = words.controls;
  const atStart = turn <= reach.from;
  const atEnd = turn >= reach.to;
  return html`<div class="controls">
    <div class="transport">
      ${iconButton("first", say.first, () => seek(reach.from), atStart)}
      ${iconButton("left", say.back, () => seek(turn - 1), atStart)}
      ${iconButton(player.playing ? "pause" : "play", player.playing ? say.pause : say.play, () => player.toggle())}
      ${iconButton("right", say.forward, () => stepForward(scene, actions), atEnd)}
      ${iconButton("last", say.last, () => seek(reach.to), atEnd || turn >= numbers.revealed)}
    </div>
    <input class="scrubber" type="range" aria-label=${words.turn}
      aria-valuetext=${say.position(turn, reach.to)} aria-valuenow=${turn} min=${reach.from} max=${reach.to}
      .value=${live(String(turn))} @input=${(event: Event) => seek(Number(typed(event)))}>
    ${turnBox(scene, actions)}
  </div>`;
}

/** The line under the turn control: the mass in play, the speed and the number system. */
export function readout(scene: Scene, actions: Actions, player: Player, width: number): TemplateResult {
  const { turn, words, numbers } = scene;
  const say = words.controls;
  const setSpeed = (event: Event): void => {
    player.speed = Number(typed(event));
  };
  const inPlay = (): TemplateResult =>
    html`${width < NARROW ? words.inPlay : `${words.stillInPlay(turn)}:`} <b>${numbers.inPlay(turn)?.percent ?? "…"}</b>`;
  return html`<div class="readout">
    <p class="in-play">${scene.states.canFinish ? inPlay() : nothing}</p>
    ${numbers.hidden ? revealButtons(scene, actions) : nothing}
    <select aria-label=${say.speed} title=${say.speed} @change=${setSpeed}>
      ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === player.speed}>${speed}×</option>`)}
    </select>
    ${numberSwitch(scene, actions)}
  </div>`;
}

export function numberSwitch({ words, number }: Scene, { choose }: Actions): TemplateResult {
  const { numbers, float, exact, mod } = words.controls;
  return choice(numbers, { float, exact, mod }, number, (chosen) => choose({ number: chosen }));
}
