import { html, nothing, type TemplateResult } from "lit/html.js";
import { prose } from "../math";
import type { LessonWords, QuestionWords } from "./words";

interface Prediction {
  right: number;
  pending: boolean;
  /** Absent if the answer was shown without a choice. */
  chosen?: number;
  reveal(chosen?: number): void;
}

/** The buttons outlast the reveal, so that the one pressed keeps the focus. */
export function question(
  { ask, choices, why }: QuestionWords,
  { right, pending, chosen, reveal }: Prediction,
  say: LessonWords,
): TemplateResult {
  const option = (text: string, index: number): TemplateResult => {
    const mark = pending ? "" : index === right ? "right" : index === chosen ? "wrong" : "";
    return html`<button type="button" class=${mark} aria-disabled=${!pending}
      aria-label=${mark === "right" ? `${text}, ${say.rightChoice}` : nothing}
      @click=${() => pending && reveal(index)}>${text}</button>`;
  };
  const verdict = chosen === undefined ? nothing : html`<b>${chosen === right ? say.right : say.wrong}</b> `;
  return html`<div class="question" role="group" aria-label=${say.predict}>
    <p><b>${say.predict}</b> · ${prose(ask, pending)}</p>
    <div class="choices">${choices.map(option)}
      <button type="button" class="skip" aria-disabled=${!pending} @click=${() => pending && reveal()}>${say.reveal}</button></div>
    ${pending ? nothing : html`<p class="why">${verdict}${prose(why, false)}</p>`}
  </div>`;
}
