// The answers of an input with several cases, from which one is picked to plot.
import { html, nothing, type TemplateResult } from "lit";
import { attempt, InputError } from "../engine/error";
import { paced } from "../engine/slices";
import { type Reading, Source } from "../engine/source";
import { wholeNumber } from "../figure/settings";
import { iconButton } from "../figure/widgets";
import type { Context } from "./context";

const PAGE = 50;

export class CaseList {
  #key?: string;
  #source?: Source;
  #lines: string[] = [];
  #page = 0;

  async #read({ problem, settings: { input = "", sides, case: chosen }, redraw }: Context): Promise<void> {
    this.#source?.free();
    this.#source = undefined;
    this.#lines = [];
    const source = problem === "vampiros" ? attempt(() => new Source({ problem, input, sides })) : undefined;
    if (!(source instanceof Source)) return;
    this.#source = source;
    const reading = await paced<Reading | InputError | undefined>(() =>
      this.#source === source ? attempt(() => source.read()) : undefined,
    );
    if (!reading || reading instanceof InputError || this.#source !== source) return;
    this.#lines = source.tidy().split("\n");
    this.#page = Math.floor((Math.min(wholeNumber(chosen) || 1, this.#lines.length) - 1) / PAGE);
    redraw();
  }

  render(context: Context): TemplateResult | typeof nothing {
    const { problem, settings, say, change, copy, redraw } = context;
    const key = problem === "vampiros" ? `${settings.sides} ${settings.input}` : "";
    if (key !== this.#key) void this.#read(context);
    this.#key = key;
    const [source, lines] = [this.#source, this.#lines];
    if (!source || lines.length < 2) return nothing;
    const first = this.#page * PAGE;
    const item = (
      line: string,
      i: number,
    ): TemplateResult => html`<li><button type="button" aria-pressed=${first + i + 1 === (wholeNumber(settings.case) ?? 1)}
      @click=${() => change({ case: String(first + i + 1), range: undefined, state: undefined })}><span>${line}</span> <b>${source.judge(first + i + 1)}</b></button></li>`;
    const turnPage = (by: number) => (): void => {
      this.#page += by;
      redraw();
    };
    const pager = [
      iconButton("up", say.cases.earlier, turnPage(-1), first === 0),
      iconButton("down", say.cases.later, turnPage(1), first + PAGE >= lines.length),
    ];
    return html`<div class="cases">
      <p><b>${say.cases.title(lines.length)}</b>${lines.length > PAGE ? pager : nothing}
        <button type="button" @click=${() => copy(lines.map((_, i) => `${source.judge(i + 1)}\n`).join(""))}>${say.cases.copy}</button></p>
      <ul class="list">${lines.slice(first, first + PAGE).map(item)}</ul>
    </div>`;
  }
}
