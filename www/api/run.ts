import { refusal } from "../engine/error";
import { type Run as EngineRun, NEVER, NUMBERS, type Quantity, type Shown } from "../engine/run";
import { finish, paced } from "../engine/slices";
import type { Written } from "../engine/source";
import { timelineOf } from "./cache";
import type * as Public from "./public";

type System = Public.NumberSystem;

function system(number: System = "float"): System {
  if (!NUMBERS.includes(number)) throw refusal("bad-argument", "number", 'must be "float", "exact" or "mod"');
  return number;
}

function index(value: number, field: string, most: number): number {
  if (Number.isInteger(value) && value >= 0 && value <= most) return value;
  throw refusal("out-of-range", field, `must be a whole number from 0 to ${most}, not ${String(value)}`);
}

function plain<N extends System>(shown: Shown, number?: N): Public.Value<N> {
  return (system(number) === "float" ? shown.size : shown.text) as Public.Value<N>;
}

const inputs = new WeakMap<Run, Written>();

function engine(run: Run): EngineRun {
  return timelineOf(inputs.get(run) as Written);
}

function value<N extends System>(run: Run, quantity: Quantity, number?: N): Public.Value<N> {
  return plain(
    finish(() => engine(run).value(quantity, system(number), true)),
    number,
  );
}

class Run implements Public.Run {
  readonly turns: number;
  readonly #states: number;

  constructor(written: Written) {
    inputs.set(this, written);
    ({ turns: this.turns, states: this.#states } = engine(this).about);
  }

  get states(): string[] {
    return engine(this).stateIds();
  }

  at<N extends System = "float">(turn: number, number?: N): N extends "float" ? Float64Array : string[];
  at(turn: number, number?: System): Float64Array | string[] {
    engine(this).check(this.#turn(turn), system(number));
    if (system(number) === "float") return finish(() => engine(this).histogram(turn, { from: 0, to: this.#states }, 1));
    return Array.from({ length: this.#states }, (_, from) => value(this, { turn, from }, number) as string);
  }

  answer<N extends System = "float">(number?: N): Public.Value<N> {
    return value(this, { result: "answer" }, number);
  }

  inPlay<N extends System = "float">(turn: number, number?: N): Public.Value<N> {
    return value(this, { turn: this.#turn(turn) }, number);
  }

  endsOn<N extends System = "float">(turn: number, number?: N): Public.Value<N> {
    return value(this, { turn: this.#turn(turn), from: 0, to: this.#states, since: turn }, number);
  }

  explain<N extends System = "float">(turn: number, state: number, number?: N): Public.Explanation<Public.Value<N>> {
    const cell = { turn: this.#turn(turn), from: index(state, "state", this.#states - 1) };
    const terms = finish(() => engine(this).terms(turn, state, system(number), true));
    return {
      value: value(this, cell, number),
      terms: terms.map(({ from, before, chance }) => ({
        from,
        before: plain(before, number),
        chance: plain(chance, number),
      })),
    };
  }

  async prepare({ number, ...pacing }: Public.PrepareOptions = {}): Promise<void> {
    // A residue or a fraction comes with its double, so the doubles are done first and on their own.
    const passes = [...new Set<System>(["float", system(number)])];
    for (const pass of passes) engine(this).check(this.turns, pass);
    let reported = 0;
    for (const [done, pass] of passes.entries()) {
      const onProgress = (share: number): void => {
        reported = Math.max(reported, (done + share) / passes.length);
        pacing.onProgress?.(reported);
      };
      await paced(() => engine(this).value({ turn: this.turns }, pass), { signal: pacing.signal, onProgress });
    }
    pacing.onProgress?.(1);
  }

  #turn(turn: number): number {
    return index(turn, "turn", this.turns);
  }
}

export class MukjjippaRun extends Run implements Public.MukjjippaRun {
  outcomes<N extends System = "float">(number?: N): Record<"a" | "b" | "nobody", Public.Value<N>> {
    return {
      a: this.answer(number),
      b: value(this, { result: "b" }, number),
      nobody: value(this, { result: "nobody" }, number),
    };
  }
}

export class VampirosRun extends Run implements Public.VampirosRun {
  expectedTurns<N extends System = "float">(number?: N): Public.Value<N> {
    return value(this, { result: "expectedTurns" }, number);
  }
}

export class ModelRun extends Run implements Public.ModelRun {
  results<N extends System = "float">(number?: N): Record<string, Public.Value<N>> {
    return Object.fromEntries(
      engine(this).outline.results.map(([result]) => [result, value(this, { result }, number)]),
    );
  }

  neverEnds<N extends System = "float">(number?: N): Public.Value<N> {
    return value(this, { result: NEVER }, number);
  }
}
