// A field for each parameter that the model declares.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Parameter } from "../../engine/contract";
import { declaredParameters } from "../../engine/source";
import type { Fields, FieldsContext } from "../../scene/fields";
import type { Input } from "../../state/figure";
import { typed } from "../../ui/widgets";
import { moreSettings } from "../options";
import { type SetValue, textOf, valuesIn } from "./values";

/** A default may take several lines, with comments. */
function onOneLine(value: string): string {
  return value.replace(/\s*(#.*)?\r?\n\s*/g, " ");
}

export class ParameterFields implements Fields {
  #input?: Input;
  #defaults: Parameter[] = [];
  /** Absent unless each has a field. */
  #values?: SetValue[];
  /** As of the last model that could be read. */
  #finite = true;

  take(input: Input): boolean {
    if (input !== this.#input) {
      this.#input = input;
      this.#defaults = declaredParameters(input.model ?? "").map(({ name, value }) => ({
        name,
        value: onOneLine(value),
      }));
      const values = valuesIn(input.text);
      const names = new Set(values?.map(({ name }) => name));
      const known = [...names].every((name) => this.#defaults.some((it) => it.name === name));
      this.#values = known && names.size === values?.length ? values : undefined;
    }
    return this.#values !== undefined;
  }

  render(context: FieldsContext): TemplateResult {
    const { scene, error, alert, words, dispatch } = context;
    if (scene) this.#finite = scene.about.finite;
    const values = this.#values ?? [];
    const wrongLine = error?.field === "params" ? (error.line ?? 1) : undefined;
    const field = ({ name, value: usual }: Parameter): TemplateResult => {
      const set = values.find((it) => it.name === name);
      const text = set?.value ?? usual;
      const edit = (event: Event): void => {
        const value = typed(event);
        const others = values.filter((it) => it !== set);
        const edited = set ? values.map((it) => (it === set ? { name, value } : it)) : [...values, { name, value }];
        dispatch({
          type: "type",
          field: `parameter ${name}`,
          edit: { text: textOf(value === usual ? others : edited) },
        });
      };
      return html`<label class=${text.length > 12 ? "long" : ""}>
        <span>${name}</span>
        <input data-input class=${set ? "changed" : ""} autocomplete="off" spellcheck="false"
          aria-invalid=${set !== undefined && set.line === wrongLine}
          .value=${live(text)} @input=${edit}>
      </label>`;
    };
    // The message follows what it is about: the model above, or a field.
    return html`${wrongLine ? nothing : alert}
      <div class="parameters">${this.#values && this.#defaults.map(field)}</div>
      ${wrongLine ? alert : values.length > 0 ? html`<p class="note">${words.model.overridden}</p>` : nothing}
      ${moreSettings(context, this.#finite ? ["modulus"] : ["turns", "modulus"])}`;
  }
}
