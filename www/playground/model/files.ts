import { html, type TemplateResult } from "lit/html.js";
import type { Outline, Parameter } from "../../engine/contract";
import { withDefaults } from "../../engine/source";
import { valuesIn } from "../../games/model/parameters";
import type { Context } from "../context";
import { download, fileNameOf, filePicker } from "../files";

/** What is saved is what is on show: the fields' values become the defaults. */
export function modelFiles(
  { figure, say }: Context,
  openFile: (file: File) => void,
  outline: Outline | undefined,
): TemplateResult {
  const { model = "", text } = figure.input;
  const values = (): Parameter[] => valuesIn(text) ?? outline?.parameters ?? [];
  const save = (): void => download(`${fileNameOf(outline?.title, "model")}.dp`, withDefaults(model, values()));
  return html`<details class="paste">
    <summary>${say.model.files}</summary>
    <p>${filePicker(say.paste.open, openFile)} <button type="button" @click=${save}>${say.model.save}</button></p>
  </details>`;
}
