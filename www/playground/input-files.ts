import { html, type TemplateResult } from "lit/html.js";
import { PasteNotice } from "../ui/paste-notice";
import type { Context } from "./context";
import { type FileFailure, fileAlert, readFile } from "./files";
import { PAGE_WORDS } from "./words";

/** A model declares something. A file of numbers, or of `name=value`, is a model's input. */
function isModel(name: string, text: string): boolean {
  return (
    name.endsWith(".dp") || /^[ \t]*(state|step|param|show|title)\b(?![ \t]*[=,;])/m.test(text) || !/\d/.test(text)
  );
}

/** Opens a file as the input or the model. One that can't be read leaves it as it is. */
export class InputFiles {
  #failure?: FileFailure;
  #reading?: File;
  readonly #notice = new PasteNotice();

  /** The input has changed or been left since, and that wins. */
  forget(): void {
    this.#failure = undefined;
    this.#reading = undefined;
  }

  async open(file: File, { problem, act, redraw }: Context): Promise<void> {
    this.#reading = file;
    const outcome = await readFile(file);
    if (this.#reading !== file) return;
    this.forget();
    if (outcome.status === "read") {
      const { text } = outcome;
      if (problem !== "model") act({ type: "replace", by: "file", edit: { text } });
      else if (isModel(file.name, text)) act({ type: "replace", by: "file", edit: { model: text } });
      else {
        const apply = (): void => act({ type: "replace", by: "cells", edit: { text } });
        this.#notice.follow([{ told: ({ language }) => PAGE_WORDS[language].files.asInput(file.name), apply }]);
      }
    } else {
      this.#failure = outcome.failure;
      requestAnimationFrame(() => document.querySelector(".file-alert")?.scrollIntoView({ block: "nearest" }));
    }
    redraw();
  }

  alert(context: Context): TemplateResult {
    const { problem, figure, say } = context;
    return html`${fileAlert(this.#failure, problem === "model" ? say.files.saveAsText : say.files.saveAsTable, context)}
      ${this.#notice.render(figure.input, context)}`;
  }
}
