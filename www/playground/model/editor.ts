// The model's text, with the error underlined where it is.
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { InputError } from "../../engine/error";
import { typed } from "../../figure/widgets";
import type { Context } from "../context";
import { download, type FileFailure, fileAlert, filePicker, MOST_SHOWN, readFile } from "../files";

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
  const [from, to] = [error.column - 1, error.column - 1 + (error.length ?? 1)];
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
  // Unlike setting the value, this can be undone.
  if (document.execCommand("insertText", false, `\n${spaces}`)) event.preventDefault();
}

export class ModelEditor {
  #refusal?: FileFailure;

  async openFile(file: File, { load, redraw }: Context): Promise<void> {
    const { text, failure } = await readFile(file);
    if (text !== undefined) load({ model: text, input: "" });
    this.#refusal = failure;
    redraw();
  }

  render({ settings, say, change }: Context, error: InputError | undefined): TemplateResult {
    const text = settings.model ?? "";
    // A value set in a field would hide an edit to that parameter's default.
    const edit = (event: Event): void => {
      const parameters = (it: string): string => it.match(/^\s*param\b.*$/gm)?.join() ?? "";
      change({
        model: typed(event),
        state: undefined,
        ...(parameters(text) !== parameters(typed(event)) && { input: "" }),
      });
    };
    return html`<div class="editor"><div class="editor-sheet"><pre aria-hidden="true">${underlined(text, error)}</pre>
      <textarea wrap="off" aria-label=${say.model.label} spellcheck="false" autocapitalize="off" autocomplete="off" .value=${live(text)} @input=${edit} @keydown=${indent}></textarea>
    </div></div>`;
  }

  tools(context: Context): TemplateResult {
    const { say, settings } = context;
    return html`<details><summary>${say.model.reference}</summary><pre class="reference">${coloured(REFERENCE)}</pre><p class="note">${say.model.notes}</p></details>
      <details class="paste"><summary>${say.model.files}</summary>
        <p>${filePicker(say.paste.open, (file) => void this.openFile(file, context))} <button type="button" @click=${() => download("model.dp", settings.model ?? "")}>${say.model.save}</button></p>
      </details>${fileAlert(this.#refusal, context)}`;
  }
}
