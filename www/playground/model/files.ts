import { html, type TemplateResult } from "lit/html.js";
import type { Outline } from "../../engine/contract";
import type { Context } from "../context";
import { download, fileNameOf, filePicker } from "../files";
import { topLayer } from "../state/page";
import { writeSaved } from "./saved";

export function modelFiles(
  { state, figure, say }: Context,
  openFile: (file: File) => void,
  outline: Outline | undefined,
): TemplateResult {
  const save = (): void =>
    download(
      `${fileNameOf(outline?.title, "model")}.dp`,
      writeSaved({ ...topLayer(state).workspace.now, display: figure.display }),
    );
  return html`<details class="paste">
    <summary>${say.model.files}</summary>
    <p>${filePicker(say.paste.open, openFile)} <button type="button" @click=${save}>${say.model.save}</button></p>
  </details>`;
}
