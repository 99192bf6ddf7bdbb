// Puts a line at its depth while it is typed.

import {
  type ChangeSpec,
  EditorState,
  type Extension,
  type Line,
  type Text,
  type Transaction,
  type TransactionSpec,
} from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { CONNECTIVES, codeOf, indentOf, isDeclaration, isReserved, type Token } from "./tokens";

function reindent(line: Line, indent: string): ChangeSpec {
  return { from: line.from, to: line.from + indentOf(line.text).length, insert: indent };
}

function opensBlock(code: Token[]): boolean {
  return code.at(-1)?.text === ":" || (code.length === 1 && code[0]?.text === "step");
}

/** The indentation of the nearest `if` that has no `else` yet, and is no deeper than this line. */
function indentOfIf(doc: Text, line: Line): string | undefined {
  const own = indentOf(line.text).length;
  let shallowest = Infinity;
  for (let number = line.number - 1; number >= 1 && shallowest > 0; number--) {
    const { text } = doc.line(number);
    const indent = indentOf(text);
    if (indent.length >= shallowest) continue;
    const [first, second] = codeOf(text);
    if (!first) continue;
    const isIf = first.text === "if" || (first.text === "else" && second?.text === "if");
    if (isIf && indent.length <= own) return indent;
    shallowest = indent.length;
  }
  return undefined;
}

/** The indentation of the `choose` that this line lies in. One action can't hold another, so a new one goes beside it. */
function indentOfChoose(doc: Text, line: Line): string | undefined {
  let shallowest = indentOf(line.text).length;
  for (let number = line.number - 1; number >= 1 && shallowest > 0; number--) {
    const { text } = doc.line(number);
    const [first] = codeOf(text);
    if (!first || indentOf(text).length >= shallowest) continue;
    if (first.text === "choose") return indentOf(text);
    shallowest = indentOf(text).length;
  }
  return undefined;
}

/** `show` may yet become the name `shown`, and `total i` the transition `total in …`. */
function isUndecided(typed: string): boolean {
  const [first, second] = codeOf(typed);
  if (!first) return true;
  if (isReserved(first.text)) return typed.length <= first.to;
  if (!second) return true;
  return typed.length === second.to && CONNECTIVES.some((it) => it.startsWith(second.text));
}

function indentWhileTyping(doc: Text, caret: number): ChangeSpec | undefined {
  const line = doc.lineAt(caret);
  const typed = line.text.slice(0, caret - line.from);
  if (indentOf(typed) === "") return undefined;
  if (isDeclaration(codeOf(line.text))) return isUndecided(typed) ? undefined : reindent(line, "");
  const opensAction = /^\s*choose\s.*:$/.test(typed);
  const indent = opensAction
    ? indentOfChoose(doc, line)
    : /^\s*else[ :]$/.test(typed)
      ? indentOfIf(doc, line)
      : undefined;
  return indent === undefined ? undefined : reindent(line, indent);
}

function withIndentation(transaction: Transaction): TransactionSpec | TransactionSpec[] {
  // Changing the line under an input method would cut its syllable short.
  const typing = transaction.isUserEvent("input.type") && !transaction.isUserEvent("input.type.compose");
  if (!typing && !transaction.isUserEvent("input.complete")) return transaction;
  const changes = indentWhileTyping(transaction.newDoc, transaction.newSelection.main.head);
  return changes ? [transaction, { changes, sequential: true }] : transaction;
}

export const indentation: Extension = EditorState.transactionFilter.of(withIndentation);

export function newLine(view: EditorView): boolean {
  const { doc, selection } = view.state;
  const { from, to } = selection.main;
  const line = doc.lineAt(from);
  const before = line.text.slice(0, from - line.from);
  const code = codeOf(before);
  const kept = isDeclaration(code) ? "" : indentOf(before);
  const deeper = opensBlock(code) ? (kept.includes("\t") ? "\t" : "  ") : "";
  const isBlank = before.trim() === "";
  const end = isBlank ? to : to + indentOf(doc.sliceString(to, doc.lineAt(to).to)).length;
  const changes = view.state.changes([
    isDeclaration(code) || isBlank ? { from: line.from, to: line.from + indentOf(before).length } : [],
    { from, to: end, insert: `\n${kept}${deeper}` },
  ]);
  view.dispatch({ changes, selection: { anchor: changes.mapPos(end, 1) }, scrollIntoView: true, userEvent: "input" });
  return true;
}
