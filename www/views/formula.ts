// Formulas as SVG text, so that they export like any other mark. `_{…}` is a subscript.
import { type SVGTemplateResult, svg } from "lit";
import { measure, round, SERIF } from "./ink";

const SUBSCRIPT = 0.72;

/** Even pieces are on the line, and odd ones below it. */
function pieces(source: string): string[] {
  return source.split(/_\{(.*?)\}/);
}

export function formulaWidth(source: string, size: number): number {
  return pieces(source).reduce(
    (width, piece, i) => width + measure(piece, i % 2 ? size * SUBSCRIPT : size, false, true),
    0,
  );
}

export function formula(x: number, y: number, source: string, size: number, fill: string): SVGTemplateResult {
  const spans = pieces(source).map(
    (piece, i) =>
      svg`<tspan dy=${i === 0 ? 0 : round(size * (i % 2 ? 0.25 : -0.25))}
        font-size=${round(i % 2 ? size * SUBSCRIPT : size)}>${piece}</tspan>`,
  );
  return svg`<text x=${round(x)} y=${round(y + size * 0.3)} fill=${fill} font-family=${SERIF} font-style="italic">${spans}</text>`;
}

/** Breaks a formula before its operators. */
export function formulaLines(source: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const piece of source.split(/(?= [=+·] )/)) {
    const last = lines.at(-1);
    if (last !== undefined && formulaWidth(last + piece, size) <= width - 16) lines[lines.length - 1] += piece;
    else lines.push(piece.trimStart());
  }
  return lines;
}

export function spoken(source: string): string {
  return pieces(source).join(" ").replaceAll(" )", ")");
}
