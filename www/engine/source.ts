import * as wasm from "#wasm";
import { guarded } from "./error";
import { Run } from "./run";
import { finish, type Sliced } from "./slices";

/** An input and its options, as they are written in an attribute or a link. */
export interface Written {
  problem: string;
  /** Judge text or, with `model`, the values of its parameters. */
  input: string | Uint8Array;
  model?: string;
  sides?: string;
  turns?: string;
  modulus?: string;
}

/** How a text was read. */
export interface Reading {
  cases: number;
  delimiter: "space" | "tab" | "comma" | "semicolon" | "pipe";
  titles: number;
  header: boolean;
  turnColumn: boolean;
  /** The columns' meanings; empty for the judge's own layout. */
  order: string[];
}

const PIECE = 1 << 18;

/** A text being read, and then its cases. It must be freed. */
export class Source {
  readonly #handle: wasm.Source;
  readonly #input: Written["input"];
  #appended = 0;

  constructor({ problem, model, input, sides, turns, modulus }: Written, tidy = false) {
    checkSize(input.length + (model?.length ?? 0));
    this.#input = input;
    this.#handle = guarded(() => new wasm.Source(problem, model, input.length, sides, turns, modulus, tidy));
  }

  #appendPiece(): void {
    const [input, from] = [this.#input, this.#appended];
    // A piece must not end between the halves of a surrogate pair.
    const splitsPair = typeof input === "string" && (input.codePointAt(from + PIECE - 1) ?? 0) > 0xffff;
    this.#appended = from + PIECE + Number(splitsPair);
    this.#handle.append(
      typeof input === "string"
        ? new TextEncoder().encode(input.slice(from, this.#appended))
        : input.subarray(from, this.#appended),
    );
  }

  read(): Sliced<Reading> {
    if (this.#appended < this.#input.length) this.#appendPiece();
    if (this.#appended < this.#input.length) return this.#appended / this.#input.length / 2;
    const result: Sliced<[number, Reading]> = guarded(() => this.#handle.read());
    return typeof result === "number" ? (1 + result) / 2 : { ...result[1], cases: result[0] };
  }

  /** The input as judge text with a row a line, if the constructor was told to keep it. It is handed over once. */
  tidy(): string {
    return this.#handle.tidy();
  }

  /** Cases count from 1. A run outlives its source. */
  run(which: string | number = 1, turns?: number): Run {
    return new Run(guarded(() => this.#handle.run(String(which), turns)));
  }

  /** What the judge expects for one case. */
  judge(which: number): string {
    const run = this.run(which);
    try {
      return finish(() => run.judge());
    } finally {
      run.free();
    }
  }

  free(): void {
    this.#handle.free();
  }
}

/** Reads a text in one go, and lends it to `use`. */
export function withSource<T>(written: Written, use: (source: Source, reading: Reading) => T, tidy = false): T {
  const source = new Source(written, tidy);
  try {
    return use(
      source,
      finish(() => source.read()),
    );
  } finally {
    source.free();
  }
}

export function checkSize(bytes: number): void {
  guarded(() => wasm.checkSize(bytes));
}

export function decode(bytes: Uint8Array): string {
  return guarded(() => wasm.decode(bytes));
}

export function randomWeights(turns: number, seed: number): string {
  return wasm.randomWeights(turns, seed);
}

/** Writes any text as one cell of a line, so that a wrong one is reported in its own place. */
export function asCell(text: string): string {
  return /^[\d./%eE+-]*\d%?$/.test(text) ? text : `"${text.replace(/["“”＂]/g, "'").replace(/[\r\n]/g, " ")}"`;
}

/** The cells of a line that `asCell` wrote. */
export function cellsOf(line: string): string[] {
  return [...line.matchAll(/"([^"]*)"|\S+/g)].map(([whole, quoted]) => quoted ?? whole);
}
