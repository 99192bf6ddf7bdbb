// The grid of weights. It renders the rows in sight alone, so any number of turns costs the same.

import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { describe, type InputError } from "../../engine/error";
import type { Fields, FieldsContext } from "../../scene/fields";
import type { Input } from "../../state/figure";
import { isComposing } from "../../ui/keys";
import { PasteNotice } from "../../ui/paste-notice";
import { typed } from "../../ui/widgets";
import { moreSettings } from "../options";
import { handlePaste } from "../pasting";
import { type Cell, Cursor, VISIBLE } from "./cursor";
import { readingsOf } from "./pasted";
import { type RowsAction, RowTools } from "./row-tools";
import { Sheet, type Side } from "./sheet";
import { TurnCount } from "./turn-count";

/** In em, as in the style sheet. */
const ROW_HEIGHT = 3;
/** Browsers cap an element's height, so past this many rows the scroll bar moves in strides. */
const MOST_SCROLLED = 100_000;
const SIDES = [0, 1] as const;
const PLAYERS = ["a", "b"] as const;
const HANDS = ["rock", "scissors", "paper"];

export class Grid implements Fields {
  /** The text that `#sheet` shows. */
  #text?: string;
  #sheet?: Sheet;
  /** Set for a text that came from elsewhere. One that is being typed must not scroll away under the caret. */
  #seeksError = false;
  readonly #cursor = new Cursor();
  readonly #tools = new RowTools();
  readonly #count = new TurnCount();
  readonly #notice = new PasteNotice();
  readonly #keepScroller = (element?: Element): void => {
    this.#cursor.scroller = element as HTMLElement | undefined;
  };

  take({ text }: Input, transcript: () => string | undefined): boolean {
    if (text !== this.#text || !this.#sheet) {
      this.#adopt(text, transcript());
      this.#seeksError = true;
    }
    return this.#sheet !== undefined;
  }

  #adopt(text: string, rows: string | undefined): void {
    this.#text = text;
    this.#sheet = rows === undefined ? undefined : new Sheet(rows);
    if (!this.#sheet) return;
    this.#cursor.turns = this.#sheet.turns;
    this.#cursor.show(this.#cursor.row);
  }

  /** The grid knows the cells of what it writes, and so needn't wait for them to be read. */
  #write(action: RowsAction, { dispatch }: FieldsContext): void {
    this.#adopt(action.edit.text, action.edit.text);
    dispatch(action);
  }

  describe(error: InputError, { words }: FieldsContext): string | undefined {
    return this.#sheet && wrongCell(error) && describe(error, words.language, true);
  }

  render(context: FieldsContext, alert: TemplateResult): TemplateResult {
    const write = (action: RowsAction): void => this.#write(action, context);
    const sheet = this.#sheet;
    const wrong = wrongCell(context.error);
    if (sheet && wrong && this.#seeksError) this.#cursor.show(wrong.row);
    this.#seeksError = false;
    const toError = (cell: Cell): TemplateResult =>
      html`<p class="to-error"><button type="button" @click=${() => this.#cursor.moveTo(cell, context.redraw)}>
        ${context.words.mukjjippa.goToTurn(cell.row + 1)}</button></p>`;
    return html`${sheet ? [this.#count.render(sheet, context, write), this.#table(sheet, context)] : nothing}
      ${alert}
      ${sheet && wrong && !this.#cursor.isInSight(wrong.row) ? toError(wrong) : nothing}
      ${this.#notice.render(context.input, context)}
      ${sheet ? this.#tools.render(sheet, this.#cursor, context.words, write) : nothing}
      ${moreSettings(context, ["modulus"])}`;
  }

  #table(sheet: Sheet, context: FieldsContext): TemplateResult {
    const { words, redraw } = context;
    const say = words.mukjjippa;
    const height = (rows: number): string => `${Math.min(sheet.turns, rows) * ROW_HEIGHT}em`;
    const turnsWidth = Math.max(2.4, 0.55 * String(sheet.turns).length);
    return html`<div class="grid" .style=${`--turns:${turnsWidth}em`} role="group"
      aria-label=${say.weights} aria-description=${say.gridKeys}>
      <div class="grid-row grid-head" aria-hidden="true">
        <span></span>${SIDES.map((side) => html`<b class="side-${side}">${say.player("AB".charAt(side))}</b>`)}
      </div>
      <div class="grid-row grid-head" aria-hidden="true">
        <span>${words.turn}</span>${SIDES.map(() => say.hands.map((hand) => html`<span>${hand}</span>`))}
      </div>
      <div class="grid-scroller" tabindex="-1" ${ref(this.#keepScroller)}
        .style=${`--all:${height(MOST_SCROLLED)};--shown:${height(VISIBLE)}`} @scroll=${() => this.#cursor.scrolled(redraw)}>
        <div class="grid-all">
          <div class="grid-shown">${this.#cursor.rows.map((row) => this.#row(sheet, row, context))}</div>
        </div>
      </div>
    </div>`;
  }

  #row(sheet: Sheet, row: number, context: FieldsContext): TemplateResult {
    const { scene, words, error, redraw } = context;
    const say = words.mukjjippa;
    const cursor = this.#cursor;
    const turn = row + 1;
    const chances = scene?.numbers.hands(turn, "float");
    const choose = (): void => {
      cursor.row = row;
      redraw();
    };
    const field = (side: Side, text: string, hand: number): TemplateResult => {
      const cell = { row, column: 3 * side + hand };
      const player = PLAYERS[side];
      const wrong = error?.turn === turn && error.player === player && (error.field ?? HANDS[hand]) === HANDS[hand];
      return html`<span class="weight side-${side}">
        <input data-input class=${text.length > 4 ? "long" : ""} data-cell="${row} ${cell.column}"
          autocomplete="off" spellcheck="false" aria-invalid=${wrong}
          aria-label=${say.cell(player.toUpperCase(), turn, say.hands[hand] as string)} .value=${live(text)}
          @focus=${choose}
          @input=${(event: Event) => this.#typed(typed(event), sheet, cell, context)}
          @paste=${(event: ClipboardEvent) => this.#pasted(event, sheet, cell, context)}
          @keydown=${(event: KeyboardEvent) => this.#pressed(event, cell, redraw)}>
        <small>${chances?.[player][hand]?.percent ?? ""}</small>
      </span>`;
    };
    const marks = [turn === scene?.turn && "playing", row === cursor.row && "chosen", !cursor.isInSight(row) && "away"];
    return html`<div class="grid-row ${marks.filter(Boolean).join(" ")}" @click=${choose}>
      <span class="grid-turn">${turn < 1000 ? turn : html`<small>${turn}</small>`}</span>
      ${SIDES.map((side) => sheet.cells(side, row).map((text, hand) => field(side, text, hand)))}
    </div>`;
  }

  #typed(value: string, sheet: Sheet, { row, column }: Cell, context: FieldsContext): void {
    this.#cursor.row = row;
    const edit = { text: sheet.withCells(row, [column], [[value]]) };
    this.#write({ type: "type", field: `cell ${row} ${column}`, edit }, context);
    this.#cursor.keepFocus();
  }

  #pasted(event: ClipboardEvent, sheet: Sheet, { row, column }: Cell, context: FieldsContext): void {
    const write = (text: string): void => {
      this.#write({ type: "replace", by: "cells", edit: { text } }, context);
      this.#cursor.keepFocus();
    };
    handlePaste(event, column, context, this.#notice, (block) => readingsOf(block, sheet, row, write));
  }

  #pressed(event: KeyboardEvent, { row, column }: Cell, redraw: () => void): void {
    if (isComposing(event)) return;
    if (event.key === "Escape") {
      event.preventDefault();
      this.#tools.focus();
      return;
    }
    const next = 6 * row + column + (event.shiftKey ? -1 : 1);
    const moves = new Map<string, Cell>([
      ["ArrowUp", { row: row - 1, column }],
      ["ArrowDown", { row: row + 1, column }],
      ["Enter", { row: row + 1, column }],
      ["Tab", { row: Math.floor(next / 6), column: next % 6 }],
    ]);
    const target = moves.get(event.key);
    if (!target || target.row < 0 || target.row >= this.#cursor.turns) return;
    event.preventDefault();
    this.#cursor.moveTo(target, redraw);
  }
}

function wrongCell(error: InputError | undefined): Cell | undefined {
  if (!error?.player || !error.turn) return undefined;
  const hand = Math.max(0, HANDS.indexOf(error.field ?? ""));
  return { row: error.turn - 1, column: 3 * PLAYERS.indexOf(error.player) + hand };
}
