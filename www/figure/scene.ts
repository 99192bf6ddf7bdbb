import { attempt, InputError, type Language } from "../engine/error";
import {
  type Description,
  NUMBERS,
  type NumberSystem,
  type Places,
  type Quantity,
  type Run,
  type Shown,
  type Term,
} from "../engine/run";
import type { Sliced } from "../engine/slices";
import { WORDS, type Words } from "../words";
import type { Answers } from "./answers";
import type { Game, Problem } from "./game";
import { PALETTES, type Palette, type Theme } from "./palette";
import { clamp, oneOf, type Range, rangeOf, type Settings, wholeNumber } from "./settings";
import type { Lane, Work } from "./work";

export interface Surroundings {
  settings: Settings;
  language: Language;
  theme: Theme;
  /** The states under the pointer. */
  pointed?: Places;
}

/** Sampled turns, and a row for each of the first few: the rest are still being worked on. */
export interface Overview {
  turns: number[];
  rows: Float64Array[];
}

/** Everything that one drawing of a figure can know. A value is `undefined` until it is ready. */
export class Scene {
  readonly settings: Settings;
  readonly about: Description;
  readonly game: Game;
  readonly words: Words;
  readonly palette: Palette;
  readonly number: NumberSystem;
  readonly turn: number;
  /** The turns that the control reaches. */
  readonly reach: Range;
  /** The turns that the plots show. */
  readonly range: Range;
  readonly pointed?: Places;
  /** What the engine refused during this drawing. */
  readonly refusals: InputError[] = [];
  readonly #answers: Answers;
  readonly #work: Work;

  constructor(problem: Problem, answers: Answers, work: Work, { settings, language, theme, pointed }: Surroundings) {
    this.#answers = answers;
    this.#work = work;
    this.settings = settings;
    this.about = answers.run.about;
    this.words = WORDS[language];
    this.palette = PALETTES[theme];
    this.game = problem.present(this.about, this.words, answers.settings);
    this.number = oneOf(settings.number, NUMBERS);
    this.pointed = pointed;
    const chosen = rangeOf(settings.range, this.about.turns);
    this.reach = chosen ?? { from: 0, to: this.about.turns };
    this.turn = clamp(wholeNumber(settings.turn) ?? 0, this.reach.from, this.reach.to);
    this.range = chosen ?? { from: 0, to: eventfulTurns(this.about, this.turn) };
  }

  /** Why there is no timeline to draw, if there is none. */
  get tooLarge(): InputError | undefined {
    return this.#answers.refusal(this.reach.to);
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

  value(quantity: Quantity, number = this.number): Shown | undefined {
    return this.askIn(number, JSON.stringify(quantity), (run, it) => run.value(quantity, it), roughly);
  }

  terms(turn: number, state: number, number = this.number): Term[] | undefined {
    const mark = (terms: Term[]): Term[] =>
      terms.map(({ from, before, chance, flow }) => ({
        from,
        before: roughly(before),
        chance: roughly(chance),
        flow: roughly(flow),
      }));
    return this.askIn(number, `terms ${turn} ${state}`, (run, it) => run.terms(turn, state, it), mark);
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

  /** Whether the pointer is on any of these states, or on their band. */
  isPointed({ grouping, from, to = from + 1 }: Places): boolean {
    const { pointed } = this;
    if (!pointed) return false;
    if (pointed.grouping === grouping) return pointed.from < to && from < (pointed.to ?? pointed.from + 1);
    if (pointed.grouping === 0 && grouping === undefined) return this.game.state(from).band === pointed.from;
    return grouping === 0 && pointed.grouping === undefined && this.game.state(pointed.from).band === from;
  }
}

export function roughly(shown: Shown): Shown {
  return shown.text.startsWith("<") ? shown : { ...shown, text: `≈${shown.decimal}` };
}

/** A long timeline opens on the turns where things happen, and widens to keep the current turn in sight. */
function eventfulTurns({ turns, lively }: Description, turn: number): number {
  let end = Math.max(lively, 12);
  while (end < turn) end *= 2;
  return turns <= Math.max(30, 2 * end) ? turns : end;
}
