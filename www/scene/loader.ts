import { attempt, InputError } from "../engine/error";
import type { Run } from "../engine/run";
import type { Sliced } from "../engine/slices";
import { Source } from "../engine/source";
import { Answers } from "./answers";
import { clamp, type Settings, wholeNumber } from "./settings";
import type { Work } from "./work";

const READ_FROM = ["problem", "model", "input", "case", "sides", "turns", "modulus"] as const;

/** Keeps a run in step with the settings. While they are wrong, it keeps the last good one. */
export class Loader {
  answers?: Answers;
  error?: InputError;
  #settings?: Settings;
  #source?: Source;

  /** Whether `answers` is about the current settings. */
  get fresh(): boolean {
    return !this.error && !this.#source;
  }

  update(settings: Settings, work: Work): void {
    const last = this.#settings;
    const outgrown = this.fresh && this.#outgrown(settings);
    this.#settings = settings;
    if (!last || outgrown || READ_FROM.some((name) => last[name] !== settings[name])) {
      this.#source?.free();
      const source = attempt(
        () => new Source({ ...settings, problem: settings.problem ?? "", input: settings.input ?? "" }),
      );
      [this.#source, this.error] = source instanceof InputError ? [undefined, source] : [source, undefined];
      if (last?.problem !== settings.problem) this.#keep(undefined);
    }
    if (this.#source) work.attempt("row", () => this.#read(settings));
  }

  free(): void {
    this.#source?.free();
    this.#source = this.#settings = undefined;
    this.#keep(undefined);
  }

  #keep(answers: Answers | undefined): void {
    this.answers?.free();
    this.answers = answers;
  }

  /** A timeline whose length was chosen here grows to hold any turn that is asked for. */
  #outgrown(settings: Settings): boolean {
    const about = this.answers?.run.about;
    return about !== undefined && !about.finite && settings.turns === undefined && lastWanted(settings) > about.turns;
  }

  #read(settings: Settings): Sliced<true> {
    const source = this.#source;
    if (!source) return true;
    const run = attempt(() => {
      const reading = source.read();
      return typeof reading === "number" ? reading : open(source, settings);
    });
    if (typeof run === "number") return run;
    if (run instanceof InputError) this.error = run;
    else this.#keep(new Answers(run, settings));
    source.free();
    this.#source = undefined;
    return true;
  }
}

function lastWanted({ turn, range }: Settings): number {
  return Math.min(Math.max(wholeNumber(turn) ?? 0, wholeNumber(range?.split("-")[1]) ?? 0), 2 ** 32 - 1);
}

/** Without `turns`, an endless game gets a round number of them: enough to see it end, if that is quick. */
function open(source: Source, settings: Settings): Run {
  const run = source.run(settings.case);
  const { finite, lively, states } = run.about;
  if (finite || settings.turns !== undefined) return run;
  run.free();
  const turns = clamp(lively, 6, clamp(Math.floor(2e9 / states), 6, 2e6));
  const unit = turns < 30 ? 2 : 10 ** Math.floor(Math.log10(turns / 3));
  return source.run(settings.case, Math.max(Math.ceil(turns / unit) * unit, lastWanted(settings)));
}
