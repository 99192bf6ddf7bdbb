// The box that takes what a program printed, by paste or from a file.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { typed } from "../../figure/widgets";
import type { GameContext } from "../context";
import { draft, keepDraft } from "../drafts";
import { divertLargePaste, type FileFailure, fileAlert, filePicker, MOST_SHOWN, readFile } from "../files";
import { CHECK_WORDS } from "./words";

/** Half-typed numbers would each get a verdict without this pause, in milliseconds. */
const PAUSE = 200;

export class OutputBox {
  /** The text as it stood when the typing last paused. */
  settled: string;
  #text: string;
  #timer?: ReturnType<typeof setTimeout>;
  #failure?: FileFailure;

  constructor(readonly name: string) {
    this.settled = this.#text = draft(`output ${name}`) ?? "";
  }

  render(context: GameContext, label: string, hint: string): TemplateResult {
    const { language, redraw } = context;
    const words = CHECK_WORDS[language];
    const take = (text: string): void => {
      this.#text = text;
      this.#failure = undefined;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        this.settled = text;
        keepDraft(`output ${this.name}`, text);
        redraw();
      }, PAUSE);
    };
    const open = async (file: File | undefined): Promise<void> => {
      if (!file) return;
      const { text, failure } = await readFile(file);
      if (text !== undefined) take(text);
      this.#failure = failure;
      redraw();
    };
    // Anywhere else on the page, a dropped file becomes the figure's input.
    const drop = (event: DragEvent): void => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      event.stopPropagation();
      void open(event.dataTransfer.files[0]);
    };
    const large = this.#text.length > MOST_SHOWN;
    return html`<div class="step" @drop=${drop}>
      <label for="check-output">${label}</label>
      <textarea id="check-output" rows="4" wrap="off" spellcheck="false" autocapitalize="off" placeholder=${large ? words.tooLongToShow : hint}
        .value=${live(large ? "" : this.#text)} @paste=${divertLargePaste(take)} @input=${(event: Event) => take(typed(event))}></textarea>
      <p class="actions">${filePicker(words.openOutput, (file) => void open(file))}
        ${this.settled ? html`<button type="button" @click=${() => take("")}>${words.clear}</button>` : nothing}</p>
      ${fileAlert(this.#failure, context)}
    </div>`;
  }
}
