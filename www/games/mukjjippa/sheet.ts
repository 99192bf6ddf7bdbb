import { attempt, InputError } from "../../engine/error";
import { asCell, cellsOf, withSource } from "../../engine/source";

/** 0 for A, 1 for B. */
export type Side = 0 | 1;

export const MOST_TURNS = 2_000_000;

/**
 * Judge text with a row a line, seen as a grid. It holds whatever was typed, valid or not, and every
 * edit gives new text. Rows count from 0.
 */
export class Sheet {
  readonly turns: number;
  readonly #text: string;
  /** Where each row begins, and where one more would. */
  readonly #starts: Uint32Array;

  private constructor(text: string, starts: Uint32Array) {
    this.#text = text;
    this.#starts = starts;
    this.turns = (starts.length - 1) / 2;
  }

  /** Any input that has the shape of a grid or, failing that, that the reader can tidy into one. */
  static of(input: string): Sheet | undefined {
    const tidy = (): string | InputError =>
      attempt(() => withSource({ problem: "mukjjippa", input }, (source) => source.tidy(), true));
    const sheet = Sheet.#index(input.trim()) ?? Sheet.#fromOneLine(input);
    if (sheet) return sheet;
    const text = tidy();
    return text instanceof InputError ? undefined : Sheet.#index(text);
  }

  static #index(text: string): Sheet | undefined {
    const turns = Number(/^(\d+)\r?\n(?:"[^"\n]*"|[^\s,;|]+)(?: (?:"[^"\n]*"|[^\s,;|]+)){2}\r?\n/.exec(text)?.[1]);
    if (!(turns >= 1 && turns <= MOST_TURNS)) return undefined;
    const starts = new Uint32Array(2 * turns + 1);
    let at = 0;
    for (let row = 0; row < 2 * turns; row++) {
      at = text.indexOf("\n", at) + 1;
      if (at === 0) return undefined;
      starts[row] = at;
    }
    starts[2 * turns] = text.length + 1;
    return text.includes("\n", at) ? undefined : new Sheet(text, starts);
  }

  /** A link writes a short input on one line, and it may be wrong. */
  static #fromOneLine(input: string): Sheet | undefined {
    if (input.length > 100_000 || !/^\d+( [^\s,;|"]+)+$/.test(input)) return undefined;
    return Sheet.#index(input.replace(/ (\S+ \S+ \S+)/g, "\n$1"));
  }

  cells(side: Side, row: number): string[] {
    const [r = "", s = "", ...rest] = cellsOf(this.#rows(side, row, row + 1));
    return [r, s, rest.join(" ")];
  }

  /** Whether a row has the cells of the one above. Equal text tells without splitting it. */
  repeats(side: Side, row: number): boolean {
    return (
      this.#rows(side, row, row + 1) === this.#rows(side, row - 1, row) ||
      this.cells(side, row).join(":") === this.cells(side, row - 1).join(":")
    );
  }

  withCell(side: Side, row: number, hand: number, typed: string): string {
    const line = this.cells(side, row)
      .map((cell, i) => asCell(i === hand ? typed : cell))
      .join(" ");
    return this.#splice(row, 1, 1, (it) => (it === side ? `${line}\n` : this.#rows(it, row, row + 1)));
  }

  withEvenRowAfter(row: number): string {
    return this.#splice(row + 1, 0, 1, () => "1 1 1\n");
  }

  without(row: number): string {
    return this.#splice(row, 1, 0, () => "");
  }

  duplicated(row: number): string {
    return this.#copies(row, 0, 1);
  }

  filledDown(row: number): string {
    return this.#copies(row, this.turns - row - 1, this.turns - row - 1);
  }

  /** Cuts turns off the end, or repeats the last. */
  resized(turns: number): string {
    return turns < this.turns
      ? this.#splice(turns, this.turns - turns, 0, () => "")
      : this.#copies(this.turns - 1, 0, turns - this.turns);
  }

  #copies(row: number, removed: number, added: number): string {
    return this.#splice(row + 1, removed, added, (side) => this.#rows(side, row, row + 1).repeat(added));
  }

  /** Rows as text, each with its line break. */
  #rows(side: Side, from: number, to: number): string {
    const [start, end] = [from, to].map((row) => this.#starts[side * this.turns + row] as number) as [number, number];
    return start < end ? `${this.#text.slice(start, end - 1)}\n` : "";
  }

  #splice(at: number, removed: number, added: number, rows: (side: Side) => string): string {
    const half = (side: Side): string =>
      this.#rows(side, 0, at) + rows(side) + this.#rows(side, at + removed, this.turns);
    return `${this.turns - removed + added}\n${half(0)}${half(1)}`.slice(0, -1);
  }
}
