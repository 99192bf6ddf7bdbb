import { html, noChange, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { FieldsContext } from "../figure/game";
import { typed } from "../figure/widgets";

interface Option {
  name: "sides" | "turns" | "modulus";
  label: string;
  /** What an empty field means. */
  usual: string;
}

/** The settings that judge text has no place for, folded away until one is wanted or wrong. */
export function moreSettings({ settings, words, error, change }: FieldsContext, own: Option[]): TemplateResult {
  const options: Option[] = [...own, { name: "modulus", label: words.modulus, usual: "998244353" }];
  const field = ({ name, label, usual }: Option): TemplateResult => html`<label class="option">${label}
    <input inputmode="numeric" placeholder=${usual} aria-invalid=${error?.field === name} .value=${live(settings[name] ?? "")}
      @input=${(event: Event) => change({ [name]: typed(event) || undefined })}></label>`;
  const keepOpen = options.some(({ name }) => error?.field === name);
  return html`<details class="more" .open=${keepOpen ? live(true) : noChange}><summary>${words.more}</summary>${options.map(field)}</details>`;
}
