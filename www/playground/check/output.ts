// The box that takes what a program printed, by paste or from a file.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { describe, InputError } from "../../engine/error";
import { checkSize, decode } from "../../engine/source";
import { typed } from "../../figure/widgets";
import type { GameContext } from "../context";
import { CHECK_WORDS } from "./words";

/** A text area takes seconds to lay out much more than this. */
const MOST_SHOWN = 200_000;
/** Half-typed numbers would each get a verdict without this pause, in milliseconds. */
const PAUSE = 200;

export class OutputBox {
  /** The text as it stood when the typing last paused. */
  settled = "";
  #text = "";
  #timer?: ReturnType<typeof setTimeout>;
  #failure?: InputError | "unreadable";

  render({ say, language, redraw }: GameContext, label: string, hint: string): TemplateResult {
    const words = CHECK_WORDS[language];
    const take = (text: string): void => {
      this.#text = text;
      this.#failure = undefined;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        this.settled = text;
        redraw();
      }, PAUSE);
    };
    const paste = (event: ClipboardEvent): void => {
      const pasted = event.clipboardData?.getData("text/plain") ?? "";
      if (pasted.length <= MOST_SHOWN) return;
      event.preventDefault();
      take(pasted);
    };
    const open = async (file: File | undefined): Promise<void> => {
      if (!file) return;
      try {
        checkSize(file.size);
        const text = decode(new Uint8Array(await file.arrayBuffer()));
        take(text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"));
      } catch (error) {
        this.#failure = error instanceof InputError ? error : "unreadable";
        redraw();
      }
    };
    const choose = (event: Event): void => {
      const picker = event.target as HTMLInputElement;
      void open(picker.files?.[0]);
      picker.value = "";
    };
    // Anywhere else on the page, a dropped file becomes the figure's input.
    const drop = (event: DragEvent): void => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      event.stopPropagation();
      void open(event.dataTransfer.files[0]);
    };
    const large = this.#text.length > MOST_SHOWN;
    const failure =
      this.#failure === "unreadable" ? say.paste.unreadable : this.#failure && describe(this.#failure, language);
    return html`<div class="step" @drop=${drop}>
      <label for="check-output">${label}</label>
      <textarea id="check-output" rows="4" wrap="off" spellcheck="false" autocapitalize="off" placeholder=${large ? words.tooLongToShow : hint}
        .value=${live(large ? "" : this.#text)} @paste=${paste} @input=${(event: Event) => take(typed(event))}></textarea>
      <p class="actions"><label class="button">${words.openOutput}<input type="file" @change=${choose}></label>
        ${this.settled ? html`<button type="button" @click=${() => take("")}>${words.clear}</button>` : nothing}</p>
      ${failure ? html`<p role="alert">${failure}</p>` : nothing}
    </div>`;
  }
}
