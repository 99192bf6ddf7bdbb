// The link from an embedded figure to the same state in the playground.
import { html, nothing, type TemplateResult } from "lit";
import { writeLink } from "../link/format";
import type { Words } from "../words";
import { SETTINGS, type Settings } from "./settings";

/** Resolves an address, and refuses any scheme that could run code. */
export function pageAddress(address: string, base: string): string | undefined {
  try {
    const url = new URL(address, base);
    url.hash = "";
    return address && /^(https?|file):$/.test(url.protocol) ? url.href : undefined;
  } catch {
    return undefined;
  }
}

export class WayOut {
  #settings: Settings = {};
  #fragment?: string;

  constructor(readonly redraw: () => void) {}

  /** There is no link without a playground to go to, or for an input too long for one. */
  render(playground: string | undefined, settings: Settings, words: Words): TemplateResult | typeof nothing {
    if (!playground) return nothing;
    if (SETTINGS.some((name) => settings[name] !== this.#settings[name])) {
      this.#settings = settings;
      void writeLink({ ...settings, editable: undefined, autoplay: undefined }).then((fragment) => {
        if (this.#settings !== settings) return;
        this.#fragment = fragment;
        this.redraw();
      });
    }
    return html`<p class="way-out">${this.#fragment ? html`<a href="${playground}#${this.#fragment}" target="_blank" rel="noopener">${words.openInPlayground}</a>` : nothing}</p>`;
  }
}
