// How far the search for a model's states has come, or that it is being solved, with a way to stop it and to start it again.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Loader } from "../scene/loader";
import type { Words } from "../words";

/** It comes and goes while a field is typed in, so it belongs below the fields. `cause` is the loader's error, in words. */
export function searchStatus(
  loader: Loader,
  { search }: Words,
  cause: string | undefined,
  redraw: () => void,
): TemplateResult {
  const { statesFound, canCancel, isCancelled } = loader;
  if (!canCancel && !isCancelled) return html``;
  const press = (): void => {
    if (isCancelled) loader.restart();
    else loader.cancel();
    redraw();
  };
  // One button serves both, and so keeps the focus.
  return html`${isCancelled ? html`<p class="notice" role="alert">${cause}</p>` : nothing}<p class="search">
    ${isCancelled ? nothing : html`<span>${statesFound === undefined ? search.solving : search.found(statesFound)}</span>`}
    <button type="button" @click=${press}>${isCancelled ? search.again : search.cancel}</button>
  </p>`;
}
