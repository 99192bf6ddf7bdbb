// The figure's small controls.

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";

const ICONS = {
  first: "M5 4v12M15 4l-7 6 7 6",
  left: "M13 4l-7 6 7 6",
  right: "M7 4l7 6-7 6",
  last: "M15 4v12M5 4l7 6-7 6",
  up: "M4 13l6-7 6 7",
  down: "M4 7l6 7 6-7",
  play: "M7 4.5l9 5.5-9 5.5z",
  pause: "M6 5h2v10H6zM12 5h2v10h-2z",
  plus: "M4 10h12M10 4v12",
  minus: "M4 10h12",
  close: "M5 5l10 10M15 5L5 15",
  copy: "M7 7h9v10H7zM4 13V3h9",
  undo: "M7 4L3 8l4 4M3 8h9a4 4 0 010 8H9",
  redo: "M13 4l4 4-4 4M17 8H8a4 4 0 000 8h3",
  tiles: "M3 3h5.5v5.5H3zM11.5 3H17v5.5h-5.5zM3 11.5h5.5V17H3zM11.5 11.5H17V17h-5.5z",
  theme: "M10 3a7 7 0 100 14 7 7 0 000-14zM10 3v14M12 4v12M14 5v10",
};

export function icon(name: keyof typeof ICONS): TemplateResult {
  return html`<svg viewBox="0 0 20 20" aria-hidden="true"><path d=${ICONS[name]}/></svg>`;
}

/** A disabled button keeps the focus that it has, so a key can be held down to the end of a range. */
export function iconButton(
  name: keyof typeof ICONS,
  label: string,
  press: () => void,
  disabled = false,
): TemplateResult {
  return html`<button type="button" class="icon ${name}" aria-label=${label} title=${label}
    aria-disabled=${disabled} @click=${() => disabled || press()}>${icon(name)}</button>`;
}

/** A segmented switch, made of radio buttons. */
export function choice<T extends string>(
  label: string,
  options: Record<T, string>,
  chosen: T,
  choose: (option: T) => void,
): TemplateResult {
  const option = (value: T): TemplateResult =>
    html`<label>
      <input type="radio" name="choice" .checked=${live(value === chosen)} @change=${() => choose(value)}>
      <span>${options[value]}</span>
    </label>`;
  // The form owns the group. Without one the shadow root would, and Chromium never lets go of a radio removed from there.
  return html`<div class="choice" role="radiogroup" aria-label=${label}>
    <form autocomplete="off" @submit=${(event: Event) => event.preventDefault()}>${(Object.keys(options) as T[]).map(option)}</form>
  </div>`;
}

/** A list to pick from. It needs a `label` unless it stands inside one. */
export function dropdown(
  options: [value: string, text: string][],
  chosen: string | undefined,
  choose: (value: string) => void,
  label?: string,
): TemplateResult {
  return html`<select aria-label=${label ?? nothing} @change=${(event: Event) => choose(typed(event))}>
    ${options.map(([value, text]) => html`<option value=${value} .selected=${value === chosen}>${text}</option>`)}
  </select>`;
}

/** What has been typed into the field that an event comes from. */
export function typed(event: Event): string {
  return (event.target as HTMLInputElement).value;
}
