import { attempt, InputError } from "../engine/error";
import type { NumberSystem, Places, Run } from "../engine/run";
import type { Sliced } from "../engine/slices";
import type { Answers } from "./answers";
import type { Lane, Work } from "./work";

/** Sampled turns, and a row for each of the first few: the rest are still being worked on. */
export interface Overview {
  turns: number[];
  rows: Float64Array[];
}

/** How one drawing asks the engine for things. An answer is `undefined` until it is ready. */
export class Queries {
  /** What the engine refused during this drawing. */
  readonly refusals: InputError[] = [];
  readonly #answers: Answers;
  readonly #work: Work;

  constructor(answers: Answers, work: Work) {
    this.#answers = answers;
    this.#work = work;
  }

  /** Why the rows up to `turn` can't be had, if they can't. */
  refusal(turn: number): InputError | undefined {
    const outcome = attempt(() => this.run.check(turn, "float"));
    return outcome instanceof InputError ? outcome : undefined;
  }

  /** Whether the rows up to `turn` are within the limits. */
  allows(turn: number): boolean {
    return turn < 2 ** 32 && !this.refusal(turn);
  }

  get run(): Run {
    return this.#answers.run;
  }

  ask<T>(lane: Lane, key: string, call: (run: Run) => Sliced<T>): T | undefined {
    const result = this.#answers.ask(this.#work, lane, key, call);
    if (!(result instanceof InputError)) return result;
    this.refusals.push(result);
    return undefined;
  }

  /** Asks in a number system. Until that is ready, or where it is refused, doubles stand in, marked ≈. */
  askIn<T>(
    number: NumberSystem,
    key: string,
    call: (run: Run, number: NumberSystem) => Sliced<T>,
    mark: (floats: T) => T,
  ): T | undefined {
    const floats = this.ask("row", `float ${key}`, (run) => call(run, "float"));
    if (number === "float") return floats;
    return this.ask("digits", `${number} ${key}`, (run) => call(run, number)) ?? (floats && mark(floats));
  }

  histogram(turn: number, places: Places, width = 1): Float64Array | undefined {
    return this.ask("row", `${turn} ${JSON.stringify(places)} ${width}`, (run) => run.histogram(turn, places, width));
  }

  /** Makes a row for each of `turns`, in order and in slices. */
  overview(key: string, turns: number[], row: (run: Run, turn: number) => Sliced<Float64Array>): Overview {
    const overview = this.keep<Overview>(`${key} ${turns[0]} ${turns[1]} ${turns.at(-1)}`, () => ({ turns, rows: [] }));
    const step = (): Sliced<true> => {
      const turn = turns[overview.rows.length];
      const next = turn === undefined ? undefined : attempt(() => row(this.#answers.run, turn));
      if (next === undefined || next instanceof InputError) return true;
      if (typeof next !== "number") overview.rows.push(next);
      return overview.rows.length / turns.length;
    };
    if (overview.rows.length < turns.length) this.#work.attempt("overview", step);
    return overview;
  }

  keep<T>(key: string, create: () => T): T {
    return this.#answers.keep(key, create);
  }
}
