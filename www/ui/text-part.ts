// The part of a text that a text area shows. One takes seconds to lay out much more than `MOST_SHOWN`.

export const MOST_SHOWN = 100_000;
const PART = 20_000;

/** Characters from `from` up to `to`, beginning on line `line`. */
export interface Part {
  from: number;
  to: number;
  line: number;
}

export function linesIn(text: string, to = text.length): number {
  let lines = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < to; at = text.indexOf("\n", at + 1)) lines++;
  return lines;
}

/** The start of the line that holds `at`, unless that line is too long to show whole. */
function lineStart(text: string, at: number): number {
  if (at <= 0) return 0;
  const nearby = Math.max(0, at - PART / 4);
  const lineBreak = text.slice(nearby, at).lastIndexOf("\n");
  return lineBreak < 0 ? at : nearby + lineBreak + 1;
}

/** A short text whole, or else whole lines from about `at`. */
export function partFrom(text: string, at: number): Part {
  if (text.length <= MOST_SHOWN) return { from: 0, to: text.length, line: 1 };
  const last = at >= text.length - PART;
  const from = lineStart(text, Math.min(at, text.length - PART));
  const end = last ? text.length : lineStart(text, from + PART);
  return { from, to: !last && text[end - 1] === "\n" ? end - 1 : end, line: linesIn(text, from) };
}

export function partBefore(text: string, { from }: Part): Part {
  return partFrom(text, from - PART / 2);
}

export function partAfter(text: string, { to }: Part): Part {
  return partFrom(text, text[to] === "\n" ? to + 1 : to);
}

export function partAround(text: string, line: number): Part {
  let at = 0;
  for (let passed = 1; passed < line && at < text.length; passed++) at = text.indexOf("\n", at) + 1 || text.length;
  return partFrom(text, at - PART / 4);
}
