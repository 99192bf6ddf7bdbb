// A field for each parameter. What is typed goes into `input`, a line for each.
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Outline } from "../../engine/run";
import type { Fields, FieldsContext } from "../../figure/game";
import { typed } from "../../figure/widgets";
import { moreSettings } from "../options";

export class ParameterFields implements Fields {
  /** Those of the last good input. */
  #parameters: Outline["parameters"] = [];
  #finite = true;

  render(context: FieldsContext): TemplateResult {
    const { scene, settings, words, error, alert, change } = context;
    if (scene) [this.#parameters, this.#finite] = [scene.run.outline.parameters, scene.about.finite];
    const lines = (settings.input ?? "")
      .split("\n")
      .map((line) => /^([^\s=]+)=(.*)$/.exec(line))
      .map((line) => (line && !/[\s,]\S+\s*=[^=]/.test(line[0]) ? line : null));
    const asTyped = new Map(lines.flatMap((line) => (line ? [[line[1] ?? "", line[2] ?? ""] as const] : [])));
    // A link may open with a wrong value, before any model has been read.
    const known =
      this.#parameters.length > 0 || scene ? this.#parameters : [...asTyped].map(([name]) => [name, "", ""] as const);
    const rows = known.map(([name, value, usual]) => ({ name, usual, text: asTyped.get(name) ?? value }));
    const wrong = error?.field === "params" ? lines[(error.line ?? 1) - 1]?.[1] : undefined;
    const edit = (name: string, text: string): void => {
      const edited = rows.map((row) => (row.name === name ? { ...row, text } : row));
      change({
        input: edited
          .filter((row) => row.text !== row.usual)
          .map((row) => `${row.name}=${row.text}`)
          .join("\n"),
      });
    };
    const field = ({
      name,
      text,
    }: (typeof rows)[number]): TemplateResult => html`<label class=${text.length > 12 ? "long" : ""}><span>${name}</span>
      <input autocomplete="off" spellcheck="false" aria-invalid=${name === wrong} .value=${live(text)} @input=${(event: Event) => edit(name, typed(event))}></label>`;
    const turns = this.#finite ? [] : [{ name: "turns", label: words.turnsToPlot, usual: words.automatic } as const];
    return html`${alert}<div class="parameters">${rows.map(field)}</div>${moreSettings(context, turns)}`;
  }
}
