// The box that takes what a program printed, by paste or from a file.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { TextBox } from "../../ui/text-box";
import type { Context } from "../context";
import { type FileFailure, fileAlert, filePicker, readFile } from "../files";
import { CHECK_WORDS } from "./words";

export class OutputBox {
  readonly #box = new TextBox();
  #failure?: FileFailure | "empty";
  #cleared = "";

  constructor(readonly name: string) {}

  render(context: Context, label: string, placeholder: string): TemplateResult {
    const { state, language, words, say, dispatch, redraw } = context;
    const { openOutput, clear, restore, emptyFile } = CHECK_WORDS[language];
    const text = state.outputs[this.name] ?? "";
    const edit = (edited: string): void => {
      this.#failure = undefined;
      dispatch({ type: "setOutput", name: this.name, text: edited });
    };
    const open = async (file: File): Promise<void> => {
      const outcome = await readFile(file);
      if (outcome.status === "failed") this.#failure = outcome.failure;
      else if (outcome.text.trim()) edit(outcome.text);
      else this.#failure = "empty";
      redraw();
    };
    const clearOrRestore = (): void => {
      const next = text ? "" : this.#cleared;
      this.#cleared = text;
      edit(next);
    };
    // Anywhere else on the page, a dropped file becomes the figure's input.
    const drop = (event: DragEvent): void => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      void open(file);
    };
    return html`<div class="step" @drop=${drop}>
      <label for="check-output">${label}</label>
      ${this.#box.render({ id: "check-output", text, label, placeholder, words, edit, redraw })}
      <p class="actions">
        ${filePicker(openOutput, (file) => void open(file))}
        ${text || this.#cleared ? html`<button type="button" @click=${clearOrRestore}>${text ? clear : restore}</button>` : nothing}
      </p>
      ${this.#failure === "empty" ? html`<p role="alert">${emptyFile}</p>` : fileAlert(this.#failure, say.files.saveAsText, context)}
    </div>`;
  }
}
