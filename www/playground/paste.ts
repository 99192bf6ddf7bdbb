// Input by paste, drop or file.
import { html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { attempt, InputError } from "../engine/error";
import { breathe, paced } from "../engine/slices";
import { type Reading, Source } from "../engine/source";
import { typed } from "../figure/widgets";
import type { Context } from "./context";
import { divertLargePaste, type FileFailure, fileAlert, filePicker, MOST_SHOWN, readFile } from "./files";

export class PasteBox {
  /** What was last brought here, and the input that it became. */
  #brought?: { text: string; input: string; reading?: Reading };
  #refusal?: FileFailure;
  #progress?: number;
  #job?: AbortController;
  #mustOpen = false;

  /** Opens the box, for an input that the fields can't show. */
  reveal(): void {
    this.#mustOpen = true;
  }

  /** Another edit has come, and wins. */
  cancel(): void {
    this.#job?.abort();
    this.#job = this.#progress = this.#refusal = undefined;
  }

  async openFile(file: File, context: Context): Promise<void> {
    this.cancel();
    this.reveal();
    const { text, failure } = await readFile(file);
    this.#refusal = failure;
    if (text === undefined) context.redraw();
    else await this.#read(text, context);
  }

  /** A text that can't be read becomes the input as it is, and the figure says what is wrong with it. */
  async #read(text: string, { settings, problem, change, redraw }: Context): Promise<void> {
    this.cancel();
    this.#job = new AbortController();
    const { signal } = this.#job;
    this.#brought = { text, input: settings.input ?? "" };
    const onProgress = (done: number): void => {
      this.#progress = done;
      redraw();
    };
    const source = attempt(() => new Source({ problem, input: text, sides: settings.sides }, true));
    let brought = { text, input: text, reading: undefined as Reading | undefined };
    if (source instanceof Source) {
      const reading = await paced(() => (signal.aborted ? undefined : attempt(() => source.read())), { onProgress });
      if (reading && !(reading instanceof InputError)) brought = { text, input: source.tidy(), reading };
      source.free();
    }
    // Taking a large text out of wasm and drawing it are a frame's work each.
    if (text.length > MOST_SHOWN) await breathe();
    if (signal.aborted) return;
    this.#brought = brought;
    this.#job = this.#progress = undefined;
    change({ input: brought.input, case: undefined, range: undefined, state: undefined });
    redraw();
  }

  render(context: Context): TemplateResult {
    const { say, settings } = context;
    const brought = this.#brought?.input === settings.input ? this.#brought : undefined;
    const text = brought?.text ?? settings.input ?? "";
    const large = text.length > MOST_SHOWN;
    const open = this.#mustOpen ? live(true) : noChange;
    this.#mustOpen = false;
    return html`<details class="paste" .open=${open}><summary>${say.paste.title}</summary>
      <textarea rows="5" wrap="off" spellcheck="false" aria-label=${say.paste.label} placeholder=${large ? say.paste.large((text.length / 2 ** 20).toFixed(1)) : ""}
        .value=${live(large ? "" : text.replace(/\r\n?/g, "\n"))} @paste=${divertLargePaste((it) => void this.#read(it, context))} @input=${(event: Event) => void this.#read(typed(event), context)}></textarea>
      <p class="note" aria-live="polite">${brought?.reading ? explain(brought.reading, context) : ""}</p>
      ${this.#progress === undefined ? nothing : html`<progress aria-label=${say.paste.reading} .value=${this.#progress}></progress>`}
      ${fileAlert(this.#refusal, context)}
      <p>${filePicker(say.paste.open, (file) => void this.openFile(file, context))} <span class="note">${say.paste.drop}</span></p>
    </details>`;
  }
}

/** Says how a text was read, so that a misreading would be seen. */
function explain({ delimiter, titles, header, turnColumn, order }: Reading, { say, words }: Context): string {
  const hands = ["rock", "scissors", "paper"];
  const name = (id: string): string => {
    const [player = "", hand] = id.toUpperCase().split(".");
    return hand
      ? `${order.length > 3 ? player : ""} ${words.mukjjippa.hands[hands.indexOf(hand.toLowerCase())]}`.trim()
      : player;
  };
  const parts = [
    order.length === 0 && !header && delimiter === "space" ? say.paste.judgeText : say.paste.table[delimiter],
    titles > 0 ? say.paste.titles(titles) : "",
    turnColumn ? say.paste.turnColumn : "",
    order.length > 0 ? say.paste.columns(order.map(name).join(", "), header) : "",
  ];
  return say.paste.readAs(parts.filter(Boolean));
}
