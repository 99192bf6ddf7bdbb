// Where the reader is in a lesson, and what moving does to the figure.
import { clamp, SETTINGS, type Settings, wholeNumber } from "../../figure/settings";
import type { ProblemName } from "../../games";
import type { Context, PageSettings } from "../context";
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
  readonly #before = new Map<ProblemName, Settings | undefined>();
  #answer?: { step: Step; chosen?: number };
  #drawn?: { page: PageSettings; address: string };

  place({ problem, page, settings }: Context): Place | undefined {
    if (page.lesson === undefined) return undefined;
    const steps = STEPS[problem];
    const number = clamp(wholeNumber(page.lesson) ?? 1, 1, steps.length);
    const step = steps[number - 1] ?? steps[0];
    const edited = !speaksOf(step, settings);
    const answer = this.#answer?.step === step ? this.#answer : undefined;
    // A link made after the reveal no longer hides the rows, so it opens with the answer shown.
    const pending = !!step.question && !answer && (edited || settings.reveal === step.settings.reveal);
    return { number, step, edited, pending, chosen: answer?.chosen };
  }

  go(number: number, context: Context): void {
    const step = STEPS[context.problem][number - 1];
    if (!step) return;
    const { lang: _lang, theme: _theme, ...own } = context.settings;
    if (context.page.lesson === undefined) this.#before.set(context.problem, own);
    this.#answer = undefined;
    context.load(step.settings);
    context.changePage({ lesson: String(number), check: undefined });
  }

  reveal({ step, edited }: Place, chosen: number | undefined, context: Context): void {
    this.#answer = { step, chosen };
    context.change({ ...step.question?.shows, ...(edited && { input: context.settings.input }), reveal: undefined });
    context.redraw();
  }

  /**
   * Catches up with what happened outside the card: a link may have opened a lesson, and the checker or another
   * problem's tab may have closed one.
   */
  follow(context: Context): void {
    const { problem, page, settings } = context;
    // The page draws between its own change and writing that to the address. Only a link changes both at once.
    const arrived = page !== this.#drawn?.page && location.hash !== this.#drawn?.address;
    const place = this.place(context);
    this.#drawn = { page, address: location.hash };
    if (arrived) {
      this.#answer = undefined;
      if (!place) this.#before.delete(problem);
      else if (!this.#before.has(problem)) this.#before.set(problem, undefined);
      const linked = place && settingsOfBareLink();
      if (linked) show({ ...place.step.settings, ...linked }, context);
    } else if (!place && this.#before.has(problem)) {
      show(this.#before.get(problem) ?? { input: settings.input, sides: settings.sides, views: undefined }, context);
      this.#before.delete(problem);
    }
  }
}

/** The drawing under way has the old settings, so another must follow it. */
function show(settings: Settings, { load, redraw }: Context): void {
  load(settings);
  queueMicrotask(redraw);
}

/** The address's own settings, if it has no input. The page has by now put an example in that gap. */
function settingsOfBareLink(): Settings | undefined {
  const params = new URLSearchParams(location.hash.slice(1));
  if (["input", "z", "partial"].some((name) => params.has(name))) return undefined;
  return Object.fromEntries([...params].filter(([name]) => SETTINGS.some((it) => it === name)));
}

function speaksOf(step: Step, { input = "", sides = "6", modulus = "998244353" }: Settings): boolean {
  // A link, or the grid, may lay the same numbers out otherwise.
  const flat = (text: string): string => text.slice(0, 1000).trim().replace(/\s+/g, " ");
  const inputs = [step.settings.input, step.question?.shows.input];
  return sides === "6" && modulus === "998244353" && inputs.some((it) => it && flat(it) === flat(input));
}
