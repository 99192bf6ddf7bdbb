// Formulas as SVG text, so that they export like any other mark. `_{…}` is a subscript.

import type { Mark } from "../scene/marks";
import { round } from "./ink";
import { measure, SMALL, span, text } from "./text";

/** Even pieces are on the line, and odd ones below it. */
function pieces(source: string): string[] {
  return source.split(/_\{(.*?)\}/);
}

export function formulaWidth(source: string, size: number): number {
  return pieces(source).reduce((width, piece, i) => width + measure(piece, i % 2 ? SMALL : size, false, true), 0);
}

export function formula(x: number, y: number, source: string, size: number, fill: string): Mark {
  const spans = pieces(source).map((content, i): Mark => {
    const dy = i === 0 ? 0 : round(size * (i % 2 ? 0.25 : -0.25));
    return span(content, { dy, "font-size": i % 2 ? SMALL : size });
  });
  return text(x, y - 1, spans, { fill, size, symbol: true });
}

/** Breaks a formula before its operators. */
export function formulaLines(source: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const piece of source.split(/(?= [=≈≡+·] | \(mod )/)) {
    const last = lines.at(-1);
    if (last !== undefined && formulaWidth(last + piece, size) <= width - 16) lines[lines.length - 1] += piece;
    else lines.push(piece.trimStart());
  }
  return lines;
}

export function spoken(source: string): string {
  return pieces(source).join(" ").replaceAll(" )", ")");
}
