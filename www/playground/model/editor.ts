// The model's text, with the error underlined where it is.

import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import type { InputError } from "../../engine/error";
import { withDefaults } from "../../engine/source";
import { afterEditing, valuesIn } from "../../games/model/values";
import { textAction, textEditOf } from "../../ui/text-edit";
import { MOST_SHOWN } from "../../ui/text-part";
import { typed } from "../../ui/widgets";
import type { Context } from "../context";
import { download, fileNameOf, filePicker } from "../files";
import type { PageWords } from "../words";

const REFERENCE = `title "…"
param n = 10, p = [0.3, 1/2]
let half = n / 2
state x = 0, y = n
turns k
end goal when x == n
step
  let z = min(x, y) // 2
  for i in 1..n:
    if i > z and turn > 1:
      1/n -> x = x + i, y = y - 1
  p[1] / n -> goal
  rest -> stay
show answer = P(goal)
show mean = E(x) + E(turns)`;

const MARKED =
  /(#.*|\b(?:title|param|let|state|turns|end|when|step|show|if|then|else|for|in|and|or|not|rest|stay)\b|->)/;

function coloured(text: string): unknown {
  if (text.length > MOST_SHOWN) return text;
  return text
    .split(MARKED)
    .map((piece, i) =>
      i % 2 ? html`<span class=${piece.startsWith("#") ? "comment" : "keyword"}>${piece}</span>` : piece,
    );
}

/** The text area's own letters are invisible, and this copy shows through from under it. */
function underlined(text: string, error: InputError | undefined): unknown {
  if (!error?.line || !error.column || error.field === "params") return coloured(`${text}\n`);
  const lines = text.split("\n");
  const line = [...(lines[error.line - 1] ?? ""), " "];
  const from = error.column - 1;
  const to = error.column - 1 + (error.length ?? 1);
  const before = [...lines.slice(0, error.line - 1), line.slice(0, from).join("")].join("\n");
  const after = [line.slice(to).join(""), ...lines.slice(error.line), ""].join("\n");
  return html`${coloured(before)}<mark>${line.slice(from, to).join("")}</mark>${coloured(after)}`;
}

/** Keeps the indentation on a new line, and deepens it after a header. */
function indent(event: KeyboardEvent): void {
  const box = event.target as HTMLTextAreaElement;
  if (event.key !== "Enter" || event.isComposing) return;
  const line = box.value.slice(0, box.selectionStart).split("\n").at(-1) ?? "";
  const spaces = `${/^\s*/.exec(line)?.[0]}${/(^\s*step|:)\s*$/.test(line) ? "  " : ""}`;
  // Unlike setting the value, this keeps the caret in sight and fires `input`.
  if (document.execCommand("insertText", false, `\n${spaces}`)) event.preventDefault();
}

export function modelEditor({ figure, say, act }: Context, error: InputError | undefined): TemplateResult {
  const { model = "", text } = figure.input;
  const edit = (event: InputEvent): void => {
    const edited = { model: typed(event), text: afterEditing(model, typed(event), text) };
    act(textAction("model", edited, textEditOf(event, model)));
  };
  return html`<div class="editor"><div class="editor-sheet">
    <pre aria-hidden="true">${guard([model, error], () => underlined(model, error))}</pre>
    <textarea data-input wrap="off" aria-label=${say.model.label} spellcheck="false" autocapitalize="off" autocomplete="off"
      .value=${live(model)} @input=${edit} @keydown=${indent}></textarea>
  </div></div>`;
}

export function modelReference(say: PageWords): TemplateResult {
  return html`<details>
    <summary>${say.model.reference}</summary>
    <pre class="reference">${coloured(REFERENCE)}</pre>
    <p class="note">${say.model.notes}</p>
  </details>`;
}

/** What is saved is what is on show: the fields' values become the defaults. */
export function modelFiles(
  { figure, say }: Context,
  openFile: (file: File) => void,
  title: string | undefined,
): TemplateResult {
  const { model = "", text } = figure.input;
  const save = (): void => download(`${fileNameOf(title, "model")}.dp`, withDefaults(model, valuesIn(text) ?? []));
  return html`<details class="paste">
    <summary>${say.model.files}</summary>
    <p>${filePicker(say.paste.open, openFile)} <button type="button" @click=${save}>${say.model.save}</button></p>
  </details>`;
}
