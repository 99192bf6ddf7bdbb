// Where the reader is in a lesson, and what moving does to the figure.
import { clamp, type Settings, wholeNumber } from "../../figure/settings";
import { type GameName, withDefaults } from "../../games";
import type { Params } from "../../link/format";
import type { GameContext } from "../context";
import { STEPS, type Step } from "./steps";

export interface Place {
  /** Counts from 1, as the link does. */
  number: number;
  step: Step;
  /** Whether the figure shows another input than the one the step speaks of. */
  edited: boolean;
  /** Whether the step's question waits for an answer. */
  pending: boolean;
  chosen?: number;
}

export class Course {
  /** Has each problem whose lesson is open, with what the figure showed before; a link has no before. */
  readonly #before = new Map<GameName, Settings | undefined>();
  #answer?: { step: Step; chosen?: number };

  place({ problem, page, settings }: GameContext): Place | undefined {
    if (page.lesson === undefined) return undefined;
    const { number, step } = stepOf(problem, page.lesson);
    const edited = !speaksOf(step, settings);
    const answer = this.#answer?.step === step ? this.#answer : undefined;
    // A link made after the reveal no longer hides the rows, so it opens with the answer shown.
    const pending = !!step.question && !answer && (edited || settings.reveal === step.settings.reveal);
    return { number, step, edited, pending, chosen: answer?.chosen };
  }

  go(number: number, context: GameContext): void {
    const step = STEPS[context.problem][number - 1];
    if (!step) return;
    const { lang: _lang, theme: _theme, ...own } = context.settings;
    if (context.page.lesson === undefined) this.#before.set(context.problem, own);
    this.#answer = undefined;
    context.load(step.settings);
    context.changePage({ lesson: String(number), check: undefined });
    scrollTo({ top: 0 });
  }

  reveal({ step, edited }: Place, chosen: number | undefined, context: GameContext): void {
    this.#answer = { step, chosen };
    context.change({ ...step.question?.shows, ...(edited && { input: context.settings.input }), reveal: undefined });
    context.redraw();
    document.querySelector(".lesson .why")?.scrollIntoView({ block: "nearest" });
  }

  /** A link has been opened. One that names a step and no input gets that step's settings. */
  arrive(params: Params): Params {
    const { problem } = withDefaults(params);
    if (problem !== "mukjjippa" && problem !== "vampiros") return params;
    this.#answer = undefined;
    if (params.lesson === undefined) this.#before.delete(problem);
    else if (!this.#before.has(problem)) this.#before.set(problem, undefined);
    const bare = params.lesson !== undefined && params.input === undefined;
    return bare ? { ...stepOf(problem, params.lesson).step.settings, ...params } : params;
  }

  /** Gives the reader's own input back once the lesson is closed, by whatever means. */
  follow({ problem, page, settings, load, redraw }: GameContext): void {
    if (page.lesson !== undefined || !this.#before.has(problem)) return;
    load(this.#before.get(problem) ?? { input: settings.input, sides: settings.sides, views: undefined });
    this.#before.delete(problem);
    // The drawing under way has the old settings, so another must follow it.
    queueMicrotask(redraw);
  }
}

function stepOf(problem: GameName, lesson: string | undefined): { number: number; step: Step } {
  const steps = STEPS[problem];
  const number = clamp(wholeNumber(lesson) ?? 1, 1, steps.length);
  return { number, step: steps[number - 1] ?? steps[0] };
}

function speaksOf(step: Step, { input = "", sides = "6", modulus = "998244353" }: Settings): boolean {
  // A link, or the grid, may lay the same numbers out otherwise.
  const flat = (text: string): string => text.slice(0, 1000).trim().replace(/\s+/g, " ");
  const inputs = [step.settings.input, step.question?.shows.input];
  return sides === "6" && modulus === "998244353" && inputs.some((it) => it && flat(it) === flat(input));
}
