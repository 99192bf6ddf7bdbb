// From what happens in a text area to an action.
import type { Edit, FigureAction } from "../state/figure";

/** How a text came to change. */
export type TextEdit = { how: "paste" } | { how: "typing"; line: number; startsOver: boolean };

/** Where two texts begin to differ, and how many characters of each lie between their common ends. */
export function difference(before: string, after: string): { at: number; removed: number; inserted: number } {
  const shorter = Math.min(before.length, after.length);
  let tail = 0;
  while (tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  let at = 0;
  while (at < shorter - tail && before[at] === after[at]) at++;
  return { at, removed: before.length - at - tail, inserted: after.length - at - tail };
}

/** Reads an `input` event on a text area that held `before`. */
export function textEditOf(event: InputEvent, before: string): TextEdit {
  if (event.inputType === "insertFromPaste" || event.inputType === "insertFromDrop") return { how: "paste" };
  const { value, selectionStart } = event.target as HTMLTextAreaElement;
  const line = value.slice(0, selectionStart).split("\n").length;
  return { how: "typing", line, startsOver: difference(before, value).removed > 1 };
}

/** Each line is a field of its own, and so a step of its own to undo. */
export function textAction(name: string, edit: Edit, change: TextEdit): FigureAction {
  if (change.how === "paste") return { type: "replace", edit, by: "paste" };
  return { type: "type", edit, field: `${name} ${change.line}`, startsOver: change.startsOver };
}

export function withPlainLineBreaks(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

export function pastedText(event: ClipboardEvent): string {
  return withPlainLineBreaks(event.clipboardData?.getData("text/plain") ?? "");
}
