// How a model's lines look, in the editor and in the help.

import { countColumn, type Extension, type Range } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { styleMap } from "lit/directives/style-map.js";
import { html, type TemplateResult } from "lit/html.js";
import { indentOf, type Token, tokensOf } from "./tokens";

export const TAB_SIZE = 2;
/** A deeper line would leave no room for its own continuation. */
const DEEPEST_HANG = 16;

function colouredTokens(line: string): Token[] {
  return tokensOf(line).filter(({ kind }) => kind === "keyword" || kind === "text" || kind === "comment");
}

/** A line that wraps goes on to the right of its indentation, so that the blocks can still be seen. */
function hangOf(line: string): string {
  return `${Math.min(countColumn(indentOf(line), TAB_SIZE), DEEPEST_HANG) + 2 * TAB_SIZE}ch`;
}

function decorationsOf({ state: { doc }, viewport }: EditorView): DecorationSet {
  const ranges: Range<Decoration>[] = [];
  for (let at = viewport.from; at <= viewport.to; ) {
    const line = doc.lineAt(at);
    ranges.push(Decoration.line({ attributes: { style: `--hang: ${hangOf(line.text)}` } }).range(line.from));
    for (const { kind, from, to } of colouredTokens(line.text)) {
      ranges.push(Decoration.mark({ class: `code-${kind}` }).range(line.from + from, line.from + to));
    }
    at = line.to + 1;
  }
  return Decoration.set(ranges, true);
}

class Colours {
  decorations: DecorationSet;

  constructor(view: EditorView) {
    this.decorations = decorationsOf(view);
  }

  update({ docChanged, viewportChanged, view }: ViewUpdate): void {
    if (docChanged || viewportChanged) this.decorations = decorationsOf(view);
  }
}

export const colours: Extension = ViewPlugin.fromClass(Colours, { decorations: (it) => it.decorations });

export function colouredLine(line: string): TemplateResult {
  const pieces: unknown[] = [];
  let at = 0;
  for (const { kind, from, to } of colouredTokens(line)) {
    pieces.push(line.slice(at, from), html`<span class="code-${kind}">${line.slice(from, to)}</span>`);
    at = to;
  }
  return html`<span class="code-line" style=${styleMap({ "--hang": hangOf(line) })}>${pieces}${line.slice(at)}</span>`;
}
