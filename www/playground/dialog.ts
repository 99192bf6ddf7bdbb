// A dialog over the page. The state says whether it is open.

import { ref } from "lit/directives/ref.js";
import { html, type TemplateResult } from "lit/html.js";
import { isComposing } from "../ui/keys";
import { iconButton } from "../ui/widgets";
import type { Context } from "./context";

/** It is open while it has `content`. */
export function modal(name: string, content: TemplateResult | undefined, { dispatch }: Context): TemplateResult {
  const follow = (element?: Element): void =>
    queueMicrotask(() => {
      if (!(element instanceof HTMLDialogElement)) return;
      if (!content) element.close();
      else if (!element.open) element.showModal();
    });
  const keepKey = (event: KeyboardEvent): void => {
    event.stopPropagation();
    if (event.key === "Escape" && isComposing(event)) event.preventDefault();
  };
  // Escape is taken at `cancel`, since a drawing that came before the `close` event would open it again.
  return html`<dialog class=${name} aria-labelledby="${name}-title" ${ref(follow)}
    @cancel=${() => dispatch({ type: "closeDialog" })} @keydown=${keepKey}>${content}</dialog>`;
}

export function dialogHead(name: string, title: string, { words, dispatch }: Context, tools?: unknown): TemplateResult {
  return html`<div class="dialog-head">
    <h2 id="${name}-title">${title}</h2>${tools}${iconButton("close", words.close, () => dispatch({ type: "closeDialog" }))}
  </div>`;
}
