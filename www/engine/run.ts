import * as wasm from "#wasm";
import { guarded } from "./error";
import type { Sliced } from "./slices";

export const NUMBERS = ["float", "exact", "mod"] as const;
export type NumberSystem = (typeof NUMBERS)[number];

/** A value, formatted. */
export interface Shown {
  /** In the number system asked for. */
  text: string;
  shortened: boolean;
  decimal: string;
  percent: string;
  size: number;
}

/** A range of states or, with `grouping`, of the game's own groups. Grouping 0 is the plot's bands. */
export interface Places {
  grouping?: number;
  from: number;
  /** One past the last; `from + 1` by default. */
  to?: number;
}

/**
 * A named result, or a chance after a turn: of some places or, without any, of still being in play.
 * With `since`, it counts only what finishes from that turn to this one.
 */
export type Quantity = { result: string } | ({ turn: number; since?: number; times?: number } & Partial<Places>);

export interface Term {
  from: number;
  before: Shown;
  chance: Shown;
  flow: Shown;
}

/** One turn of a played game. `shown` is both hands, or the die's face. */
export interface Played {
  turn: number;
  state: number;
  shown: number[];
}

export interface Description {
  states: number;
  start: number;
  turns: number;
  /** Whether the input itself settles `turns`. */
  finite: boolean;
  /** About how many turns it takes for nearly every game to end. */
  lively: number;
  facts: [string, number][];
}

/** What a model declares. */
export interface Outline {
  title: string;
  parameters: [name: string, value: string, usual: string][];
  /** The distinct values are left out where there are too many states to plot. */
  variables: [name: string, values: number[]][];
  endings: string[];
  results: [name: string, isChance: boolean][];
  mayNeverEnd: boolean;
}

/** A model's result that is the chance of never ending. */
export const NEVER = "(never)";

/** One game's timeline in wasm. It must be freed. */
export class Run {
  readonly #handle: wasm.Run;
  #description?: Description;
  #outline?: Outline;

  constructor(handle: wasm.Run) {
    this.#handle = handle;
  }

  get about(): Description {
    this.#description ??= this.#handle.describe() as Description;
    return this.#description;
  }

  /** A model's alone. */
  get outline(): Outline {
    this.#outline ??= this.#handle.outline() as Outline;
    return this.#outline;
  }

  /** A model's alone. */
  describeState(state: number): { values: number[]; band: number } {
    const values = [...this.#handle.describeState(state)];
    return { band: values.pop() ?? 0, values };
  }

  stateIds(): string[] {
    return guarded(() => this.#handle.stateIds());
  }

  /** Throws if the rows up to `turn` are past a limit. */
  check(turn: number, number: NumberSystem): void {
    guarded(() => this.#handle.check(turn, number));
  }

  judge(): Sliced<string> {
    return guarded(() => this.#handle.judge());
  }

  /** A row in doubles, summed into bins of `width` places. */
  histogram(turn: number, { grouping, from, to }: Places, width: number): Sliced<Float64Array> {
    return guarded(() => this.#handle.histogram(turn, grouping, from, to ?? from + 1, width));
  }

  value(quantity: Quantity, number: NumberSystem, whole = false): Sliced<Shown> {
    return guarded(() => this.#handle.value(quantity, number, whole));
  }

  terms(turn: number, state: number, number: NumberSystem, whole = false): Sliced<Term[]> {
    return guarded(() => this.#handle.terms(turn, state, number, whole));
  }

  /** Mukjjippa alone: A's three chances on a turn, B's three, then the nine pairs. */
  hands(turn: number, number: NumberSystem): Shown[] {
    return guarded(() => this.#handle.hands(turn, number));
  }

  /** A seed's first game: every `stride`th turn from `from` to `to`, and the last that was played. */
  play(seed: number, from: number, to: number, stride: number): Played[] {
    const log = this.#handle.play(seed, from, to, stride);
    return Array.from({ length: log.length / 4 }, (_, i) => {
      const [turn = 0, state = 0, ...shown] = log.subarray(4 * i, 4 * i + 4);
      return { turn, state, shown };
    });
  }

  /** Like `histogram`, for the shares of a seed's first `games` games. */
  tally(
    turn: number,
    seed: number,
    games: number,
    { grouping, from, to }: Places,
    width: number,
  ): Sliced<Float64Array> {
    return guarded(() => this.#handle.tally(turn, seed, games, grouping, from, to ?? from + 1, width));
  }

  /** Vampiros alone: what stopping after any turn leaves out, and the percentage won by then. */
  shortfall(turn: number): Sliced<[error: Shown, inPlay: Shown, won: string, printed: string]> {
    return guarded(() => this.#handle.shortfall(turn));
  }

  /** Vampiros alone: roughly how many rounds bring the cut-off's error under `error`. */
  roundsEstimate(error: number): number {
    return this.#handle.roundsEstimate(error);
  }

  free(): void {
    this.#handle.free();
  }
}

/** Where the share of `games` games falls 19 times out of 20. */
export function confidence(chance: number, games: number): [low: number, high: number] {
  const [low = 0, high = 0] = wasm.confidence(chance, games);
  return [low, high];
}

export function showChance(chance: number): Shown {
  return wasm.showChance(chance);
}
