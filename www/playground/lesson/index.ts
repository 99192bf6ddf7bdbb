// The lesson's card, its button in the header, and a clicker's keys.
import { html, nothing, type TemplateResult } from "lit";
import { iconButton } from "../../figure/widgets";
import type { Params } from "../../link/format";
import type { GameContext } from "../context";
import { Course, type Place } from "./course";
import { notation } from "./notation";
import { question } from "./question";
import { Solution } from "./solution";
import { STEPS, type Step } from "./steps";
import { LESSON_WORDS, type LessonWords } from "./words";

const TYPED_INTO = 'textarea, select, input:not([type="range"], [type="radio"], [type="checkbox"])';

export class LessonCard {
  readonly #course = new Course();
  readonly #solution = new Solution();

  arrive(params: Params): Params {
    return this.#course.arrive(params);
  }

  button(context: GameContext): TemplateResult {
    const open = context.page.lesson !== undefined;
    const toggle = (): void => (open ? close(context) : this.#course.go(1, context));
    return html`<button type="button" id="lesson-button" aria-pressed=${open} @click=${toggle}>${LESSON_WORDS[context.language].lesson}</button>`;
  }

  render(context: GameContext): TemplateResult | typeof nothing {
    this.#course.follow(context);
    const place = this.#course.place(context);
    if (!place) return nothing;
    const say = LESSON_WORDS[context.language];
    const { number, step, edited } = place;
    const last = number === STEPS[context.problem].length;
    const { title, body } = say.steps[step.name];
    const paragraph = (text: string): TemplateResult => html`<p>${notation(text)}</p>`;
    const formulas = step.formulas ? html`<div class="formulas">${step.formulas.map(paragraph)}</div>` : nothing;
    return html`<section class="card lesson" aria-label=${say.lesson}>
      ${this.#navigation(place, context, say)}
      ${edited ? html`<p class="edited">${say.edited} <button type="button" @click=${() => this.#course.go(number, context)}>${say.restore}</button></p>` : nothing}
      <div class="step">
        <div class="prose" aria-live="polite"><h2>${title}</h2>${body.map(paragraph)}
          ${last ? html`<button type="button" class="primary" @click=${() => close(context, "1")}>${say.check}</button>` : nothing}</div>
        ${step.formulas || step.question ? html`<div class="beside" aria-live="polite">${formulas}${this.#question(place, context, say)}</div>` : nothing}
        ${last ? this.#solution.render(context, say) : nothing}
      </div>
    </section>`;
  }

  handleKey(event: KeyboardEvent, context: GameContext): void {
    const place = this.#course.place(context);
    if (!place || event.defaultPrevented || !["PageUp", "PageDown"].includes(event.key)) return;
    const [target] = event.composedPath();
    if (target instanceof Element && target.matches(TYPED_INTO)) return;
    if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    event.preventDefault();
    if (event.key === "PageUp") this.#course.go(place.number - 1, context);
    else if (place.pending) this.#course.reveal(place, undefined, context);
    else this.#course.go(place.number + 1, context);
  }

  /** It stands above the text, so that Next stays under the pointer whatever a step's length. */
  #navigation({ number, pending }: Place, context: GameContext, say: LessonWords): TemplateResult {
    const steps = STEPS[context.problem];
    const go = (to: number): void => this.#course.go(to, context);
    const dot = ({ name }: Step, index: number): TemplateResult => {
      const label = say.goTo(index + 1, say.steps[name].title);
      return html`<button type="button" aria-label=${label} title=${label} aria-current=${index + 1 === number ? "step" : "false"} @click=${() => go(index + 1)}></button>`;
    };
    const last = number === steps.length;
    return html`<div class="navigation">
      <span class="note">${say.position(number, steps.length)}</span>
      <div class="dots">${steps.map(dot)}</div>
      <button type="button" aria-disabled=${number === 1} @click=${() => go(number - 1)}>${say.back}</button>
      <button type="button" class=${pending || last ? "" : "primary"} aria-disabled=${last} @click=${() => go(number + 1)}>${say.next}</button>
      ${iconButton("close", say.close, () => close(context))}
    </div>`;
  }

  #question(place: Place, context: GameContext, say: LessonWords): TemplateResult | typeof nothing {
    const { step, pending, chosen } = place;
    if (!step.question) return nothing;
    const reveal = (choice?: number): void => this.#course.reveal(place, choice, context);
    return question(say.steps[step.name].question, { right: step.question.right, pending, chosen, reveal }, say);
  }
}

/** The focus would vanish with the card, so it goes back to the button that opens it. */
function close({ changePage }: GameContext, check?: string): void {
  changePage({ lesson: undefined, check });
  document.getElementById("lesson-button")?.focus();
}
