import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Words } from "../words";
import { iconButton } from "./widgets";

/** Copies text and says so. Frames often have no clipboard, and there it shows the text to select. */
export class Copier {
  #outcome?: "copied" | { text: string };

  constructor(readonly redraw: () => void) {}

  /** Safari copies only during a press, so a text that is still being made is promised to the clipboard at once. */
  async copy(text: string | Promise<string>): Promise<void> {
    try {
      if (typeof text === "string") await navigator.clipboard.writeText(text);
      else {
        const blob = text.then((it) => new Blob([it], { type: "text/plain" }));
        // Whoever makes the text reports its failure.
        blob.catch(() => undefined);
        await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
      }
      this.#show("copied");
      setTimeout(() => this.#outcome === "copied" && this.#show(undefined), 2000);
    } catch {
      const made = await Promise.resolve(text).catch(() => undefined);
      if (made !== undefined) this.#show({ text: made });
    }
  }

  #show(outcome: "copied" | { text: string } | undefined): void {
    this.#outcome = outcome;
    this.redraw();
  }

  render(words: Words): TemplateResult {
    const outcome = this.#outcome;
    const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
    const byHand = (text: string): TemplateResult => html`<div class="by-hand">
      <label>${words.copyByHand}<textarea readonly rows="3" .value=${text} @focus=${selectAll}></textarea></label>
      ${iconButton("close", words.close, () => this.#show(undefined))}
    </div>`;
    const message =
      outcome === "copied" ? html`<span class="copied">${words.copied}</span>` : outcome && byHand(outcome.text);
    return html`<div class="copier" aria-live="polite">${message ?? nothing}</div>`;
  }
}
