// The parts of the page that hold no state of their own.
import { html, nothing, type TemplateResult } from "lit";
import { themeOf } from "../figure/palette";
import { namesIn } from "../figure/settings";
import { iconButton } from "../figure/widgets";
import { type ProblemName, problemOf } from "../games";
import type { Context } from "./context";
import { EXAMPLES, type Example } from "./examples";
import { sourceOf } from "./model/gallery";

const BOJ = { mukjjippa: 32469, vampiros: 13686 };

export function header(
  { problem, settings, language, words, say, change }: Context,
  open: (problem: ProblemName) => void,
  tools: unknown,
): TemplateResult {
  const [otherLanguage, otherTheme] = [
    language === "ko" ? "en" : "ko",
    themeOf(settings.theme) === "dark" ? "light" : "dark",
  ] as const;
  const tab = (name: ProblemName): TemplateResult =>
    html`<button type="button" aria-current=${name === problem ? "page" : "false"} @click=${() => open(name)}>${words[name].name}</button>`;
  return html`<header>
    <h1>probdp</h1>
    <nav aria-label=${say.problems}>${(Object.keys(EXAMPLES) as ProblemName[]).map(tab)}</nav>
    <div class="page-tools">${tools}</div>
    <div class="preferences">
      <button type="button" lang=${otherLanguage} @click=${() => change({ lang: otherLanguage })}>${say.otherLanguage}</button>
      ${iconButton("theme", say.theme[otherTheme], () => change({ theme: otherTheme }))}
    </div>
  </header>`;
}

export function rules({ problem, say }: Context): TemplateResult {
  return html`<p class="rules">${say.rules[problem]}</p>`;
}

export function examples({ problem, settings, say, load }: Context, open: boolean): TemplateResult {
  const item = ({ name, settings: own }: Example): TemplateResult => {
    const [title, point] = say.examples[name];
    const current =
      own.input?.replace(/\s/g, " ") === settings.input?.slice(0, 5000).replace(/\s/g, " ") &&
      own.sides === settings.sides &&
      own.model === settings.model;
    return html`<li><button type="button" aria-pressed=${current} @click=${() => load(own)}><span>${title}</span> <small>${point}</small></button></li>`;
  };
  return html`<details .open=${open}><summary>${say.examplesTitle}</summary><ul class="list examples">${EXAMPLES[problem].map(item)}</ul></details>`;
}

/** A switch for each view. Those that are on keep the problem's own order. */
export function viewChips(
  { settings, say, change }: Context,
  idle: string[] = [],
  extra: unknown = nothing,
): TemplateResult {
  const all = Object.keys(problemOf(settings)?.views ?? {});
  const shown = namesIn(settings.views);
  const toggle = (name: string): void =>
    change({ views: all.filter((it) => shown.includes(it) !== (it === name)).join(" ") || "answer" });
  return html`<div class="chips" role="group" aria-label=${say.views}><span>${say.views}</span>
    ${all.filter((name) => !idle.includes(name)).map((name) => html`<button type="button" aria-pressed=${shown.includes(name)} @click=${() => toggle(name)}>${say.viewNames[name]}</button>`)}${extra}</div>`;
}

export function footer({ problem, settings, words, say }: Context): TemplateResult {
  const source = sourceOf(settings.model);
  const credit =
    problem === "model"
      ? source && html`<a href=${source} rel="noreferrer">${say.model.source}</a>`
      : html`${words[problem].name}: <a href="https://www.acmicpc.net/problem/${BOJ[problem]}" rel="noreferrer">BOJ ${BOJ[problem]}</a>, ${say.credit[problem]}`;
  return html`<footer>
    <p>${credit}</p>
    <p class="keys">${say.keys}</p>
  </footer>`;
}
