// The parts of the page that hold no state of their own.
import { groups } from "d3-array";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { PROBLEMS, type ProblemName, type ViewName } from "../games";
import { themeOf } from "../scene/palette";
import type { FigureAction, FigureState } from "../state/figure";
import { iconButton } from "../ui/widgets";
import type { Context } from "./context";
import { EXAMPLES, type Example } from "./examples";
import { sourceOf } from "./model/gallery";

const BOJ = { mukjjippa: 32469, vampiros: 13686 };

export function header({ state, problem, language, words, say, dispatch }: Context, tools: unknown): TemplateResult {
  const lang = language === "ko" ? "en" : "ko";
  const theme = themeOf(state.theme) === "dark" ? "light" : "dark";
  const tab = (name: ProblemName): TemplateResult =>
    html`<button type="button" aria-current=${name === problem ? "page" : "false"}
      @click=${() => dispatch({ type: "openTab", tab: name })}>${words[name].name}</button>`;
  return html`<header>
    <h1>probdp</h1>
    <nav aria-label=${say.problems}>${(Object.keys(EXAMPLES) as ProblemName[]).map(tab)}</nav>
    <div class="page-tools">${tools}</div>
    <div class="preferences">
      <button type="button" lang=${lang} @click=${() => dispatch({ type: "prefer", preferences: { lang } })}>${say.otherLanguage}</button>
      ${iconButton("theme", say.theme[theme], () => dispatch({ type: "prefer", preferences: { theme } }))}
    </div>
  </header>`;
}

export function rules({ problem, say }: Context): TemplateResult {
  return html`<p class="rules">${say.rules[problem]}</p>`;
}

export function examples({ state, problem, figure, say, dispatch }: Context, open: boolean): TemplateResult {
  const { text, sides, model } = figure.input;
  const flat = (it = ""): string => it.slice(0, 5000).replace(/\s/g, " ");
  // A caption may state an answer, or one that a later step of a lesson asks for.
  const captioned = figure.reveal === undefined && !state.lesson;
  const item = ({ name, settings }: Example): TemplateResult => {
    const [title, caption] = say.examples[name];
    const current = flat(settings.input) === flat(text) && settings.sides === sides && settings.model === model;
    return html`<li><button type="button" aria-pressed=${current} @click=${() => dispatch({ type: "openExample", settings })}>
      <span>${title}</span> ${captioned ? html`<small>${caption}</small>` : nothing}
    </button></li>`;
  };
  return html`<details .open=${open}>
    <summary>${say.examplesTitle}</summary>
    ${groups(EXAMPLES[problem], ({ group }) => group).map(
      ([group, members]) => html`${group && html`<p class="technique">${say.techniques[group]}</p>`}
        <ul class="list examples">${members.map(item)}</ul>`,
    )}
  </details>`;
}

/** A switch for each view of a figure. Those that are on keep the problem's own order. A projector has room for one at a time. */
export function viewChips(
  { state, problem, say }: Context,
  { display: { views: shown } }: FigureState,
  act: (action: FigureAction) => void,
  idle: string[] = [],
  extra: unknown = nothing,
): TemplateResult {
  const all = Object.keys(PROBLEMS[problem].views);
  const toggle = (name: string): void => {
    const swaps = state.present !== undefined && name !== "answer" && !shown.includes(name);
    const kept = swaps ? shown.filter((it) => it === "answer") : shown;
    const views = all.filter((it) => kept.includes(it) !== (it === name));
    act({ type: "choose", choices: { views: views.length > 0 ? views : ["answer"] } });
  };
  const chip = (name: string): TemplateResult =>
    html`<button type="button" aria-pressed=${shown.includes(name)} @click=${() => toggle(name)}>${say.viewNames[name as ViewName]}</button>`;
  // A lesson chooses its own views, and needs the height.
  const offered = state.lesson && !state.preview ? [] : all.filter((name) => !idle.includes(name));
  return html`<div class="chips" role="group" aria-label=${say.views}>
    ${offered.map(chip)}${extra}
  </div>`;
}

/** The way out of a link's `range`. */
export function rangeChip({ state, figure, say, act }: Context): TemplateResult | typeof nothing {
  if (!figure.display.range || state.lesson) return nothing;
  return html`<button type="button" @click=${() => act({ type: "reachAll" })}>${say.allTurns}</button>`;
}

export function footer({ problem, figure, words, say }: Context): TemplateResult {
  const source = sourceOf(figure.input.model);
  const credit =
    problem === "model"
      ? source && html`<a href=${source} rel="noreferrer">${say.model.source}</a>`
      : html`${words[problem].name}:
          <a href="https://www.acmicpc.net/problem/${BOJ[problem]}" rel="noreferrer">BOJ ${BOJ[problem]}</a>, ${say.credit[problem]}`;
  return html`<footer>
    <p>${credit}</p>
    <p class="keys">${say.keys}</p>
  </footer>`;
}
