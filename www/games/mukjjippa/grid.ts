// The grid of weights. It renders the rows in sight alone, so any number of turns costs the same.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { randomWeights } from "../../engine/source";
import type { Fields, FieldsContext } from "../../figure/game";
import { clamp, wholeNumber } from "../../figure/settings";
import { typed } from "../../figure/widgets";
import { count } from "../../words/count";
import { moreSettings } from "../options";
import { MOST_TURNS, Sheet, type Side } from "./sheet";

const VISIBLE = 6;
/** In em, as in the style sheet. */
const ROW_HEIGHT = 3;
/** Browsers cap an element's height, so past this many rows the scroll bar moves in strides. */
const MOST_SCROLLED = 100_000;
const SIDES = [0, 1] as const;
const HANDS = ["rock", "scissors", "paper"];

export class Grid implements Fields {
  #input?: string;
  /** The last input that had the shape of a grid. */
  #sheet?: Sheet;
  #first = 0;
  /** The row that the buttons act on. */
  #row = 0;
  #seed = "1";
  #badCount = false;
  #scroller?: Element;
  /** Where this class last put the scroll bar, which is then no news when the browser reports it. */
  #scrolledTo = 0;

  render(context: FieldsContext): TemplateResult {
    const { settings, words, alert, error } = context;
    const say = words.mukjjippa;
    const changed = settings.input !== this.#input;
    if (changed) this.#sheet = Sheet.of(settings.input ?? "") ?? this.#sheet;
    this.#input = settings.input;
    const sheet = this.#sheet;
    if (!sheet) return html`${alert}${moreSettings(context, [])}`;
    const shown = Math.min(VISIBLE, sheet.turns);
    this.#row = clamp(changed && error?.player && error.turn ? error.turn - 1 : this.#row, 0, sheet.turns - 1);
    if (changed) this.#reveal(sheet);
    const keep = (element?: Element): void => {
      this.#scroller = element;
      if (element instanceof HTMLElement)
        element.style.setProperty("--all", `${Math.min(sheet.turns, MOST_SCROLLED) * ROW_HEIGHT}em`);
      if (element instanceof HTMLElement) element.style.setProperty("--shown", `${shown * ROW_HEIGHT}em`);
    };
    return html`<div class="grid" role="group" aria-label=${say.weights}>
        <div class="grid-row grid-head" aria-hidden="true"><span></span>${SIDES.map((side) => html`<b class="side-${side}">${say.player("AB"[side] as string)}</b>`)}</div>
        <div class="grid-row grid-head" aria-hidden="true"><span>${words.turn}</span>${SIDES.map(() => say.hands.map((hand) => html`<span>${hand}</span>`))}</div>
        <div class="grid-scroller" tabindex="-1" ${ref(keep)} @scroll=${() => this.#scrolled(sheet, context)}>
          <div class="grid-all"><div class="grid-shown">${Array.from({ length: shown }, (_, i) => this.#renderRow(sheet, this.#first + i, context))}</div></div>
        </div>
      </div>
      ${alert}${this.#renderTools(sheet, context)}${moreSettings(context, [])}`;
  }

  #renderRow(sheet: Sheet, row: number, context: FieldsContext): TemplateResult {
    const { scene, words, error, change, redraw } = context;
    const turn = row + 1;
    const chances = scene?.ask("row", `hands ${turn}`, (run) => run.hands(turn, "float"));
    const choose = (): void => {
      this.#row = row;
      redraw();
    };
    const field = (side: Side, cell: string, hand: number): TemplateResult => {
      const wrong = error?.turn === turn && error.player === "ab"[side] && (error.field ?? HANDS[hand]) === HANDS[hand];
      return html`<span class="weight side-${side}"><input autocomplete="off" spellcheck="false" aria-invalid=${wrong}
        aria-label=${words.mukjjippa.cell("AB"[side] as string, turn, words.mukjjippa.hands[hand] as string)} .value=${live(cell)}
        @input=${(event: Event) => change({ input: sheet.withCell(side, row, hand, typed(event)) })} @focus=${choose}
        @keydown=${(event: KeyboardEvent) => this.#moveByKey(event, sheet, 3 * side + hand, redraw)}><small>${chances?.[3 * side + hand]?.percent ?? ""}</small></span>`;
    };
    return html`<div class="grid-row ${turn === scene?.turn ? "playing" : ""} ${row === this.#row ? "chosen" : ""}" @click=${choose}>
      <span class="grid-turn">${turn < 10_000 ? turn : html`<small>${turn}</small>`}</span>${SIDES.map((side) => sheet.cells(side, row).map((cell, hand) => field(side, cell, hand)))}</div>`;
  }

  #renderTools(sheet: Sheet, { words, change, redraw }: FieldsContext): TemplateResult {
    const say = words.mukjjippa;
    const row = this.#row;
    const button = (label: string, edit: () => string, disabled: boolean, moveBy = 0): TemplateResult => {
      const press = (): void => {
        if (disabled) return;
        this.#row += moveBy;
        change({ input: edit() });
      };
      return html`<button type="button" aria-disabled=${disabled} @click=${press}>${label}</button>`;
    };
    const resize = (event: Event): void => {
      const turns = wholeNumber(typed(event).replaceAll(",", "")) ?? 0;
      this.#badCount = turns < 1 || turns > MOST_TURNS;
      if (!this.#badCount) change({ input: sheet.resized(turns) });
      redraw();
    };
    const setSeed = (event: Event): void => {
      this.#seed = typed(event);
      redraw();
    };
    const seed = wholeNumber(this.#seed);
    // Pressing again with the same seed would change nothing, so it moves on to the next.
    const random = (): string => {
      const text = randomWeights(sheet.turns, seed ?? 0);
      if (text !== this.#input) return text;
      this.#seed = String((seed ?? 0) + 1);
      return randomWeights(sheet.turns, Number(this.#seed));
    };
    const full = sheet.turns >= MOST_TURNS;
    return html`<div class="tools" role="group" aria-label=${say.rowTools(row + 1)}><span>${say.rowTools(row + 1)}</span>
        ${button(say.add, () => sheet.withEvenRowAfter(row), full, 1)}${button(say.duplicate, () => sheet.duplicated(row), full, 1)}
        ${button(say.remove, () => sheet.without(row), sheet.turns === 1)}${button(say.fillDown, () => sheet.filledDown(row), row === sheet.turns - 1)}</div>
      <div class="tools">
        <label>${say.count} <input inputmode="numeric" size="7" aria-invalid=${this.#badCount} .value=${String(sheet.turns)} @change=${resize}></label>
        ${button(say.random, random, seed === undefined)}
        <label>${say.seed} <input inputmode="numeric" size="3" aria-invalid=${seed === undefined} .value=${live(this.#seed)} @input=${setSeed}></label>
      </div>
      ${this.#badCount ? html`<p role="alert">${say.badCount(count(MOST_TURNS))}</p>` : nothing}`;
  }

  #moveByKey(event: KeyboardEvent, sheet: Sheet, column: number, redraw: () => void): void {
    const by = new Map([
      ["ArrowUp", -1],
      ["ArrowDown", 1],
      ["Enter", 1],
    ]).get(event.key);
    if (!by || event.isComposing) return;
    event.preventDefault();
    const row = clamp(this.#row + by, 0, sheet.turns - 1);
    this.#row = row;
    this.#reveal(sheet);
    redraw();
    // After the drawing, so that the field to focus stands for the new row.
    queueMicrotask(() =>
      this.#scroller?.querySelectorAll("input")[(row - this.#first) * 6 + column]?.focus({ preventScroll: true }),
    );
  }

  /** Scrolls the chosen row into sight. */
  #reveal({ turns }: Sheet): void {
    const hidden = Math.max(0, turns - VISIBLE);
    this.#first = clamp(clamp(this.#first, this.#row - VISIBLE + 1, this.#row), 0, hidden);
    requestAnimationFrame(() => {
      const scroller = this.#scroller;
      if (!scroller) return;
      scroller.scrollTop = (this.#first / Math.max(1, hidden)) * (scroller.scrollHeight - scroller.clientHeight);
      this.#scrolledTo = scroller.scrollTop;
    });
  }

  #scrolled({ turns }: Sheet, { redraw }: FieldsContext): void {
    const scroller = this.#scroller;
    if (!scroller || scroller.scrollTop === this.#scrolledTo) return;
    this.#scrolledTo = scroller.scrollTop;
    const share = clamp(scroller.scrollTop / Math.max(1, scroller.scrollHeight - scroller.clientHeight), 0, 1);
    this.#first = Math.round(share * Math.max(0, turns - VISIBLE));
    this.#row = clamp(this.#row, this.#first, this.#first + VISIBLE - 1);
    redraw();
  }
}
