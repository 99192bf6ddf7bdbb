// The ways to undo: keys, buttons, and the notice after something was replaced.
import { html, nothing, type TemplateResult } from "lit";
import { difference } from "../ui/text-edit";
import { iconButton } from "../ui/widgets";
import type { Context } from "./context";
import { topLayer } from "./state/page";

/** How long the notice stays, in milliseconds. The buttons and keys work after it has gone. */
export const NOTICE_TIME = 15_000;

/** The browser's own undo can't see an example, a file or another field, so the input's fields use the page's. */
export function handleUndoKey(event: KeyboardEvent, { dispatch }: Context): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.isComposing) return;
  // In a Korean layout the key has another letter.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : { KeyZ: "z", KeyY: "y" }[event.code];
  if (letter !== "z" && !(letter === "y" && event.ctrlKey)) return;
  const target = event.composedPath()[0] as Element;
  if (target.matches(":is(input:not([type]), textarea):not([data-input])")) return;
  event.preventDefault();
  const before = target instanceof HTMLTextAreaElement ? target.value : "";
  dispatch({ type: letter === "y" || event.shiftKey ? "redo" : "undo" });
  queueMicrotask(() => {
    if (!(target instanceof HTMLTextAreaElement) || target.value === before) return;
    const { at, inserted } = difference(before, target.value);
    target.setSelectionRange(at + inserted, at + inserted);
  });
}

export function undoButtons({ state, say, dispatch }: Context): TemplateResult {
  const { past, future } = topLayer(state).workspace;
  return html`<span class="undo-buttons">
    ${iconButton("undo", say.undo.undoEdit, () => dispatch({ type: "undo" }), past.length === 0)}
    ${iconButton("redo", say.undo.redoEdit, () => dispatch({ type: "redo" }), future.length === 0)}
  </span>`;
}

export function undoNotice({ state, say, words, dispatch }: Context): TemplateResult {
  const notice = (text: string): TemplateResult => html`<p class="undo-notice">
    <span>${text}</span>
    <button type="button" @click=${() => dispatch({ type: "undo" })}>${say.undo.undo}</button>
    ${iconButton("close", words.close, () => dispatch({ type: "dismissUndo" }))}
  </p>`;
  return html`<div class="undo-region" aria-live="polite">${state.undoNotice ? notice(say.undo[state.undoNotice]) : nothing}</div>`;
}
