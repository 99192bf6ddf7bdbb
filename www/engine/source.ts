import * as wasm from "#wasm";
import { call, slice } from "./ask";
import type { Contents, Parameter, Pasted, RunOptions, TextKind } from "./contract";
import { guarded } from "./error";
import { Run } from "./run";
import { finish, pending, type Reply } from "./slices";

const PIECE = 1 << 18;

/** A text being read, and then its cases. It must be freed. */
export class Source {
  readonly #handle: wasm.SourceHandle;
  readonly #text: string | Uint8Array;
  #appended = 0;
  #transcript?: string;

  constructor(kind: TextKind, text: string | Uint8Array) {
    checkSize(text.length + (kind.as === "parameters" ? kind.model.length : 0));
    this.#text = text;
    this.#handle = guarded(() => new wasm.SourceHandle(kind, text.length));
  }

  #appendPiece(): void {
    const text = this.#text;
    const from = this.#appended;
    // A piece must not end between the halves of a surrogate pair.
    const splitsPair = typeof text === "string" && (text.codePointAt(from + PIECE - 1) ?? 0) > 0xffff;
    this.#appended = from + PIECE + Number(splitsPair);
    this.#handle.append(
      typeof text === "string"
        ? new TextEncoder().encode(text.slice(from, this.#appended))
        : text.subarray(from, this.#appended),
    );
  }

  /** Appending is the first half of the progress, and reading the second. */
  read(): Reply<Contents> {
    if (this.#appended < this.#text.length) this.#appendPiece();
    if (this.#appended < this.#text.length) return pending(this.#appended / this.#text.length / 2);
    const reply = slice("contents", () => this.#handle.read());
    return reply.status === "done" ? reply : { ...reply, progress: (1 + reply.progress) / 2 };
  }

  /** Once reading has stopped: the text's cells in the judge's order, a row a line, if it has that shape. */
  get transcript(): string | undefined {
    this.#transcript ??= this.#handle.transcript();
    return this.#transcript;
  }

  /** Cases count from 1. A run outlives its source. */
  run(which: string | number, options: RunOptions): Run {
    return new Run(guarded(() => this.#handle.run(String(which), options)));
  }

  /** What the judge expects for one case. */
  judge(which: number, options: RunOptions): string {
    const run = this.run(which, options);
    try {
      return finish(() => run.judge());
    } finally {
      run.free();
    }
  }

  /** What the judge expects for the whole text. */
  output({ cases }: Contents, options: RunOptions): string {
    return Array.from({ length: cases }, (_, index) => `${this.judge(index + 1, options)}\n`).join("");
  }

  free(): void {
    this.#handle.free();
  }
}

/** Reads a text in one go, and lends it to `use`. */
export function withSource<T>(
  kind: TextKind,
  text: string | Uint8Array,
  use: (source: Source, contents: Contents) => T,
): T {
  const source = new Source(kind, text);
  try {
    const contents = finish(() => source.read());
    return use(source, contents);
  } finally {
    source.free();
  }
}

export function checkSize(bytes: number): void {
  call("checkSize", bytes);
}

/** A model's parameters with their defaults, even while the rest of it is wrong. */
export function declaredParameters(model: string): Parameter[] {
  return call("declaredParameters", model);
}

export function withDefaults(model: string, values: Parameter[]): string {
  return call("withDefaults", { model, values });
}

/** The values that stand for a judge's text, without those that the model's own formulas give. */
export function readParameters(model: string, text: string): Parameter[] {
  return call("readParameters", { model, text });
}

/** What a paste into a game's fields, or a model's, is. `column` is the field that has the cursor. */
export function placePaste(problem: string, text: string, column: number, model?: string): Pasted {
  return call("placePaste", { problem, model, text, column });
}

export function randomWeights(turns: number, seed: number): string {
  return call("randomWeights", { turns, seed });
}

export function decode(bytes: Uint8Array): string {
  return guarded(() => wasm.decode(bytes));
}
