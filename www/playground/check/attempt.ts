// "Write it here": a student types their recurrence as a table, and it is judged as they go.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Agreement } from "../../engine/contract";
import { describe, InputError } from "../../engine/error";
import { declaredParameters } from "../../engine/source";
import type { Context } from "../context";
import { prose } from "../math";
import { ModelEditor } from "../model/editor";
import { agreementView } from "./agreement";
import { subjectOf, verify } from "./engine";
import { type Exercise, exerciseOf } from "./exercises";
import { Job, PAUSE } from "./job";
import { CHECK_WORDS } from "./words";

const LONGEST_VALUE = 40;

/** Where the page keeps an exercise's text. */
function keyOf({ name }: Exercise): string {
  return `${name} write`;
}

function textOf({ state, figure, language }: Context): string {
  const exercise = exerciseOf(figure.input, language);
  return state.outputs[keyOf(exercise)] ?? exercise.skeleton;
}

function store({ figure, language, dispatch }: Context, text: string): void {
  dispatch({ type: "setOutput", name: keyOf(exerciseOf(figure.input, language)), text });
}

function given({ model, name }: Exercise, { language }: Context): TemplateResult {
  const say = CHECK_WORDS[language].write;
  const short = (value: string): string => (value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE)}…` : value);
  const names = declaredParameters(model).map((it) => html`<li><code>${it.name} = ${short(it.value)}</code></li>`);
  return html`<p>${prose(say.meanings[name])}</p>
    ${names.length > 0 ? html`<p>${say.names}</p><ul class="names">${names}</ul>` : nothing}`;
}

export class Attempt {
  readonly #job = new Job<Agreement>();
  /** Each exercise has an editor, and so an undo history, of its own. */
  readonly #editors: Record<string, ModelEditor> = {};
  #name?: string;

  stop(): void {
    this.#job.clear();
  }

  render(context: Context): TemplateResult {
    const { figure, language, redraw } = context;
    const words = CHECK_WORDS[language];
    const [exercise, text] = [exerciseOf(figure.input, language), textOf(context)];
    const { model, name, takesInput } = exercise;
    const subject = { problem: "model", model, input: takesInput ? subjectOf(figure.input, "input").input : undefined };
    const isUntouched = Object.keys(CHECK_WORDS).some(
      (it) => exerciseOf(figure.input, it as typeof language).skeleton === text,
    );
    if (isUntouched || name !== this.#name) this.#job.clear();
    this.#name = name;
    if (!isUntouched)
      this.#job.follow([model, subject.input?.text, text], PAUSE, (signal) => verify(subject, text, signal), redraw);
    const { outcome, isBusy } = this.#job;
    const cellError = outcome instanceof InputError ? undefined : outcome?.disagreement?.left.error;
    const error = outcome instanceof InputError ? outcome : cellError && new InputError(cellError);
    this.#editors[name] ??= new ModelEditor(context, {
      label: (it) => CHECK_WORDS[it].write.label,
      read: textOf,
      write: store,
    });
    const restart = html`<p><button type="button" @click=${() => store(context, exercise.skeleton)}>${words.write.restart}</button></p>`;
    const verdict =
      outcome instanceof InputError
        ? html`<p role="alert">${describe(outcome, language)}</p>`
        : outcome && agreementView(outcome, context, { isSample: !takesInput });
    return html`<div class="steps attempt">
        <div class="step">${given(exercise, context)}${isUntouched ? nothing : restart}</div>
        <div class="step">${this.#editors[name].render(context, isBusy ? undefined : error)}
          <p class="note">${prose(words.write.syntax)}</p></div>
      </div>
      <div aria-live="polite" aria-busy=${isBusy}>${verdict ?? (isBusy ? html`<progress aria-label=${words.working}></progress>` : nothing)}</div>`;
  }
}
