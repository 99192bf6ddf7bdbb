// The language's manual: short topics, each with a sample to try.

import { guard } from "lit/directives/guard.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context } from "../context";
import { colouredLine } from "./colours";
import { TOPIC_SAMPLES, type Topic } from "./samples";
import { MODEL_WORDS } from "./words";

/** The catalogues put code between backticks. */
function withCode(text: string): unknown[] {
  return text.split("`").map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece));
}

function topic(name: Topic, { language, dispatch }: Context): TemplateResult {
  const say = MODEL_WORDS[language].help;
  const { title, points, problem } = say.topics[name];
  const settings = { model: TOPIC_SAMPLES[name], input: "" };
  return html`<details>
    <summary>${title}</summary>
    <ul>${points.map((point) => html`<li>${withCode(point)}</li>`)}</ul>
    <div class="sample">
      <div>
        <p>${withCode(problem)}</p>
        <button type="button" aria-label="${say.tryIt}: ${title}"
          @click=${() => dispatch({ type: "openExample", settings })}>${say.tryIt}</button>
      </div>
      <pre>${settings.model.trimEnd().split("\n").map(colouredLine)}</pre>
    </div>
  </details>`;
}

function manual(context: Context): TemplateResult {
  const say = MODEL_WORDS[context.language].help;
  return html`<p>${withCode(say.intro)}</p>
    <div class="topics">${(Object.keys(TOPIC_SAMPLES) as Topic[]).map((name) => topic(name, context))}</div>
    <p class="note">${say.unsupported}</p>
    <p class="note keys">${say.keys}</p>`;
}

export class ModelHelp {
  #open = false;

  render(context: Context): TemplateResult {
    const toggled = (event: Event): void => {
      this.#open = (event.target as HTMLDetailsElement).open;
      context.redraw();
    };
    return html`<details class="help" .open=${this.#open} @toggle=${toggled}>
      <summary>${MODEL_WORDS[context.language].help.title}</summary>
      ${this.#open ? guard([context.language], () => manual(context)) : nothing}
    </details>`;
  }
}
