// HP, AT and D, each as a field and a slider.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { attempt, InputError } from "../../engine/error";
import { asCell, cellsOf, withSource } from "../../engine/source";
import type { Fields, FieldsContext } from "../../figure/game";
import { wholeNumber } from "../../figure/settings";
import { typed } from "../../figure/widgets";
import { pips } from "../../views/ink";
import { moreSettings } from "../options";

const NAMES = ["ev1", "ev2", "at", "d"] as const;

export class FightFields implements Fields {
  #input?: string;
  /** A case a line, from the last input that had that shape. */
  #cases = [""];
  /** The sliders' ends. They grow with what is typed, but never under a drag. */
  readonly #ends = [20, 20, 0, 10];
  /** Whether the last edit came from a slider. */
  #dragging = false;

  render(context: FieldsContext): TemplateResult {
    const { settings, words, error, alert, change } = context;
    const say = words.vampiros;
    if (settings.input !== this.#input) this.#cases = casesOf(settings.input ?? "") ?? this.#cases;
    this.#input = settings.input;
    const index = Math.min(Math.max(wholeNumber(settings.case) ?? 1, 1), this.#cases.length) - 1;
    const found = cellsOf(this.#cases[index] ?? "");
    const cells = NAMES.map((_, i) => found[i] ?? "");
    const sides = wholeNumber(settings.sides) ?? 6;
    const set = (slot: number, text: string): void =>
      change({ input: this.#cases.with(index, cells.with(slot, text).map(asCell).join(" ")).join("\n") });
    const dice = (): TemplateResult =>
      html`<div class="dice">${Array.from({ length: sides }, (_, i) => {
        const at = wholeNumber(cells[2]) ?? 0;
        return html`<button type="button" class="die side-${i < at ? 0 : 1}" aria-label=${say.face(i + 1)} aria-pressed=${i + 1 === at} @click=${() => set(2, String(i + 1))}><svg viewBox="0 0 24 24" aria-hidden="true">${pips(i + 1)}</svg></button>`;
      })}</div>`;
    const field = (name: (typeof NAMES)[number], slot: number): TemplateResult => {
      const value = wholeNumber(cells[slot]);
      const end = this.#ends[slot] as number;
      if (value !== undefined && (value > end || (end > 20 && value <= 10 && !this.#dragging)))
        this.#ends[slot] = Math.min(1e9, Math.max(20, 2 * value));
      const hint = name === "at" ? say.atHint : name === "d" ? say.dHint : name.toUpperCase();
      const edit = (event: Event): void => set(slot, typed(event));
      const slide = (event: Event): void => {
        this.#dragging = true;
        edit(event);
      };
      const type = (event: Event): void => {
        this.#dragging = false;
        edit(event);
      };
      return html`<div class="field ${slot < 2 ? `side-${slot}` : ""}">
        <label for=${name}>${say[name]}</label><small>${hint}</small>
        <input id=${name} inputmode="numeric" autocomplete="off" aria-invalid=${error?.field === name} .value=${live(cells[slot])} @input=${type}>
        <input type="range" aria-label=${say[name]} min=${name === "at" ? 0 : 1} max=${name === "at" ? sides : (this.#ends[slot] as number)} .value=${live(String(value ?? 0))} @input=${slide}>
        ${name === "at" && sides <= 12 ? dice() : nothing}${error?.field === name ? alert : nothing}
      </div>`;
    };
    return html`<div class="fight">${NAMES.map(field)}</div>
      ${moreSettings(context, [
        { name: "sides", label: say.sides, usual: "6" },
        { name: "turns", label: words.turnsToPlot, usual: words.automatic },
      ])}
      ${NAMES.some((name) => name === error?.field) ? nothing : alert}`;
  }
}

/** The input as a case a line: as it stands if it has that shape, even with a wrong cell, or else tidied. */
function casesOf(input: string): string[] | undefined {
  const lines = input.trim().split("\n");
  const isCase = (line: string): boolean => cellsOf(line).length === 4 && !/[,;|\t]/.test(line.replace(/"[^"]*"/g, ""));
  if (lines.length === 1 && isCase(input)) return lines;
  const tidy = attempt(() =>
    withSource({ problem: "vampiros", input, sides: "1000000000" }, (source) => source.tidy()),
  );
  if (!(tidy instanceof InputError)) return tidy.split("\n");
  return lines.every(isCase) ? lines : undefined;
}
