// The row above the picture: the main ways to see a DP, a menu of the others, and a second view to keep beside the first.

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { PROBLEMS, type ViewName } from "../games";
import { HEADINGS, picturesAmong } from "../scene/lineup";
import type { FigureAction, FigureState } from "../state/figure";
import { icon } from "../ui/widgets";
import type { Context } from "./context";

const MAIN = ["flow", "values", "table", "recurrence"];

/** A list under a button. Picking from it, Escape, and a press or the focus elsewhere close it. */
function menu(name: string, summary: TemplateResult, items: unknown): TemplateResult {
  const close = (details: HTMLDetailsElement): void => {
    details.open = false;
    details.querySelector("summary")?.focus({ preventScroll: true });
  };
  const toggled = ({ target }: Event): void => {
    const details = target as HTMLDetailsElement;
    if (!details.open) return;
    const listening = new AbortController();
    const { signal } = listening;
    const leave = (event: Event): void => {
      if (!event.composedPath().includes(details)) details.open = false;
    };
    for (const type of ["pointerdown", "focusin"]) addEventListener(type, leave, { signal, capture: true });
    details.addEventListener("toggle", () => listening.abort(), { signal });
    details.lastElementChild?.scrollIntoView({ block: "nearest" });
  };
  const pressed = (event: KeyboardEvent): void => {
    const details = event.currentTarget as HTMLDetailsElement;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!details.open || !(step || event.key === "Escape")) return;
    event.preventDefault();
    const stops = [...details.querySelectorAll<HTMLElement>("summary, button, input")];
    if (step) stops.at((stops.indexOf(event.target as HTMLElement) + step) % stops.length)?.focus();
    else close(details);
  };
  const picked = ({ target, currentTarget }: Event): void => {
    if ((target as Element).closest("button")) close(currentTarget as HTMLDetailsElement);
  };
  return html`<details class="menu ${name}" @toggle=${toggled} @keydown=${pressed} @click=${picked}>
    ${summary}<div class="menu-list">${items}</div>
  </details>`;
}

/** `idle` views would draw nothing. */
export function viewSwitcher(
  { state, problem, say, scrollToView }: Context,
  { display: { views } }: FigureState,
  act: (action: FigureAction) => void,
  idle: string[] = [],
): TemplateResult {
  const offered = Object.keys(PROBLEMS[problem].views).filter((name) => !idle.includes(name));
  const pictures = picturesAmong(offered);
  const [first, ...kept] = picturesAmong(views).filter((name) => offered.includes(name));
  const headings = HEADINGS.filter((name) => views.includes(name));
  const nameOf = (name: string): string => say.views[name as ViewName][0];
  const show = (...names: string[]): void => act({ type: "choose", choices: { views: names } });
  const shown = first ? [first, ...kept] : [];
  // More than one beside the first came with a link, and give way to the reader's choice.
  const switchTo = (name: string): void =>
    show(...headings, name, ...(kept.length === 1 && kept[0] !== name ? kept : []));
  const tab = (name: string): TemplateResult =>
    html`<button type="button" aria-pressed=${name === first} ?disabled=${!offered.includes(name)}
      title=${say.views[name as ViewName][1]} @click=${() => switchTo(name)}>${nameOf(name)}</button>`;
  const item = (name: string, press: (name: string) => void): TemplateResult =>
    html`<button type="button" aria-pressed=${name === first} @click=${() => press(name)}>
      <span>${nameOf(name)}</span> <small>${say.views[name as ViewName][1]}</small>
    </button>`;
  const heading = (name: string): TemplateResult => {
    const others = HEADINGS.filter((it) => headings.includes(it) !== (it === name));
    const toggle = (): void => show(...others, ...(shown.length > 0 ? shown : ["flow"]));
    return html`<label><input type="checkbox" .checked=${live(headings.includes(name))} @change=${toggle}> ${nameOf(name)}</label>`;
  };
  const isOther = first !== undefined && !MAIN.includes(first);
  const more = menu(
    "more-views",
    html`<summary class="with-icon ${isOther ? "current" : ""}"><span>${isOther ? nameOf(first) : say.switcher.more}</span>${icon("down")}</summary>`,
    html`${pictures.filter((name) => !MAIN.includes(name)).map((name) => item(name, switchTo))}
      <p><span>${say.switcher.above}</span>${HEADINGS.filter((name) => offered.includes(name)).map(heading)}</p>`,
  );
  const addable = [...new Set([...MAIN, ...pictures])].filter((name) => name !== first && offered.includes(name));
  const keep = (name: string): void => {
    show(...headings, ...shown, name);
    if (!state.preview) scrollToView(name);
  };
  const add = menu(
    "second",
    html`<summary class="with-icon" aria-label=${say.switcher.add} title=${say.switcher.add}>${icon("plus")}<span>${say.switcher.add}</span></summary>`,
    addable.map((name) => item(name, keep)),
  );
  const keptView = (name: string): TemplateResult =>
    html`<button type="button" class="kept with-icon" aria-label=${say.switcher.remove(nameOf(name))}
      @click=${() => show(...headings, ...shown.filter((it) => it !== name))}>${nameOf(name)}${icon("close")}</button>`;
  return html`<div class="switcher" role="group" aria-label=${say.switcher.views}>
    <div class="ways">${MAIN.map(tab)}${more}</div>
    ${kept.length > 0 ? kept.map(keptView) : first ? add : nothing}
  </div>`;
}
