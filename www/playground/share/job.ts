import { html, nothing, type TemplateResult } from "lit";
import { describe, InputError } from "../../engine/error";
import type { Pacing } from "../../engine/slices";
import { MOST_CELLS, TableTooLarge } from "../../export/table";
import { count } from "../../words/count";
import type { Context } from "../context";
import type { ShareWords } from "./words";

/** One export at a time, with its progress, a way to cancel it, and why it failed. */
export class Job {
  #controller?: AbortController;
  #progress = 0;
  #failure?: unknown;

  constructor(readonly redraw: () => void) {}

  get running(): boolean {
    return this.#controller !== undefined;
  }

  cancel(): void {
    this.#controller?.abort();
    this.#controller = this.#failure = undefined;
  }

  async start(work: (pacing: Pacing) => Promise<void>): Promise<void> {
    this.cancel();
    const controller = new AbortController();
    const onProgress = (done: number): void => {
      this.#progress = done;
      this.redraw();
    };
    this.#controller = controller;
    this.#progress = 0;
    queueMicrotask(this.redraw);
    const failure = await work({ signal: controller.signal, onProgress }).then(
      () => undefined,
      (error: unknown) => error,
    );
    if (this.#controller !== controller) return;
    [this.#controller, this.#failure] = [undefined, failure];
    this.redraw();
  }

  render({ words, language }: Context, say: ShareWords): TemplateResult | typeof nothing {
    const failure = this.#failure;
    const cancel = (): void => {
      this.cancel();
      this.redraw();
    };
    if (this.running) {
      return html`<p class="job"><progress aria-label=${words.working} .value=${this.#progress}></progress><button type="button" @click=${cancel}>${say.cancel}</button></p>`;
    }
    const known =
      failure instanceof InputError
        ? describe(failure, language)
        : failure instanceof TableTooLarge && say.tableTooLarge(count(MOST_CELLS));
    return failure ? html`<p role="alert">${known || say.failed}</p>` : nothing;
  }
}
