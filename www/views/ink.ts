// Text and small marks that every drawing uses.

import { nothing, type SVGTemplateResult, svg } from "lit";
import type { Shown } from "../engine/contract";
import type { Role } from "../scene/focus";
import { FONT } from "../scene/palette";

export const SERIF = 'Cambria, Georgia, "Times New Roman", serif';
const SIZE = 12;

export interface Style {
  fill: string;
  size?: number;
  bold?: boolean;
  /** Set as mathematics, which also tells l from 1. */
  symbol?: boolean;
  anchor?: "start" | "middle" | "end";
  /** An outline in this colour keeps the text legible over marks. */
  halo?: string;
}

export function round(value: number): number {
  return Math.round(value * 10) / 10;
}

/** `y` is the middle of the line. */
export function text(
  x: number,
  y: number,
  content: string,
  { fill, size = SIZE, bold, symbol, anchor, halo }: Style,
): SVGTemplateResult {
  return svg`<text x=${round(x)} y=${round(y + size * 0.35)} fill=${fill} font-size=${size}
    font-family=${symbol ? SERIF : nothing} font-style=${symbol ? "italic" : nothing}
    font-weight=${bold ? 600 : nothing} text-anchor=${anchor ?? nothing}
    stroke=${halo ?? nothing} stroke-width=${halo ? 3 : nothing}
    stroke-linejoin=${halo ? "round" : nothing} paint-order=${halo ? "stroke" : nothing}>${content}</text>`;
}

export function box(x: number, y: number, width: number, height: number, fill: string, radius = 0): SVGTemplateResult {
  return svg`<rect x=${round(x)} y=${round(y)} width=${round(Math.max(0, width))} height=${round(Math.max(0, height))}
    rx=${radius || nothing} fill=${fill}/>`;
}

export function outline(
  x: number,
  y: number,
  width: number,
  height: number,
  stroke: string,
  weight = 1.5,
  radius = 2,
): SVGTemplateResult {
  return svg`<rect x=${round(x)} y=${round(y)} width=${round(Math.max(0, width))} height=${round(Math.max(0, height))}
    rx=${radius} fill="none" stroke=${stroke} stroke-width=${weight}/>`;
}

export function line(
  points: readonly (readonly [number, number])[],
  stroke: string,
  weight = 1,
  dashes?: string,
): SVGTemplateResult {
  return svg`<path d=${path(points)} fill="none" stroke=${stroke} stroke-width=${weight}
    stroke-linejoin="round" stroke-dasharray=${dashes ?? nothing}/>`;
}

export function horizontal(
  y: number,
  left: number,
  right: number,
  stroke: string,
  weight = 1,
  dashes?: string,
): SVGTemplateResult {
  const start = [left, y] as const;
  return line([start, [right, y]], stroke, weight, dashes);
}

export function vertical(
  x: number,
  top: number,
  bottom: number,
  stroke: string,
  weight = 1,
  dashes?: string,
): SVGTemplateResult {
  const start = [x, top] as const;
  return line([start, [x, bottom]], stroke, weight, dashes);
}

export function path(points: readonly (readonly [number, number])[]): string {
  return points.map(([x, y], i) => `${i ? "L" : "M"}${round(x)} ${round(y)}`).join("");
}

/** A rectangle as a piece of a path, so that many can share one element. */
export function cell(x: number, y: number, width: number, height: number): string {
  return `M${round(x)} ${round(y)}H${round(x + width)}V${round(y + height)}H${round(x)}z`;
}

const widths = new Map<string, number>();
let ruler: CanvasRenderingContext2D | null | undefined;

export function measure(content: string, size = SIZE, bold = false, symbol = false): number {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (!ruler) return content.length * size * 0.6;
  const font = symbol ? `italic ${size}px ${SERIF}` : `${bold ? 600 : 400} ${size}px ${FONT}`;
  // Figures are tabular, so every digit is as wide as a 0.
  const shape = content.replace(/\d/g, "0");
  const key = `${size} ${bold} ${symbol} ${shape}`;
  if (widths.size > 2000) widths.clear();
  if (!widths.has(key)) widths.set(key, Object.assign(ruler, { font }).measureText(shape).width);
  return widths.get(key) as number;
}

export function widest(contents: string[], size = SIZE, bold = false): number {
  return Math.max(0, ...contents.map((content) => measure(content, size, bold)));
}

/** Breaks text at spaces, and inside a word only if that alone is too long. */
export function wrap(content: string, width: number, size = SIZE, bold = false): string[] {
  const lines = [""];
  const fits = (it: string): boolean => measure(it, size, bold) <= width;
  for (const word of content.split(/(?<= )/)) {
    for (const piece of fits(word) ? [word] : word) {
      const last = lines.length - 1;
      if (lines[last] === "" || fits((lines[last] + piece).trimEnd())) lines[last] += piece;
      else lines.push(piece);
    }
  }
  return lines.map((it) => it.trimEnd());
}

/** The value in its number system if that fits, and otherwise its decimal. */
export function fitted(shown: Shown | undefined, width: number): string {
  if (!shown) return "";
  return measure(shown.text) <= width || shown.text === shown.decimal ? shown.text : `≈${shown.decimal}`;
}

/** A value for a tooltip: as chosen, and as a percentage. */
export function inFull(shown: Shown | undefined): string {
  return shown ? `${shown.text} (${shown.percent})` : "…";
}

export interface Key {
  colour?: string;
  label: string;
  /** Drawn after the label, in a slot at least `slot` wide so that it doesn't jump as it changes. */
  value?: string;
  slot?: number;
}

/** Lays keys out from left to right, in as many lines as they need. */
export function legend(
  keys: Key[],
  left: number,
  top: number,
  right: number,
  ink: string,
  muted: string,
): { body: SVGTemplateResult[]; bottom: number } {
  let x = left;
  let y = top + 9;
  const body = keys.map(({ colour, label, value = "", slot = 0 }) => {
    const indent = colour ? 15 : 0;
    const valueAt = indent + measure(label) + 5;
    const width = valueAt + Math.max(slot, measure(value, SIZE, true));
    if (x > left && x + width > right) {
      x = left;
      y += 19;
    }
    const at = x;
    x += width + 12;
    return svg`${colour ? box(at, y - 5, 10, 10, colour, 2) : nothing}${text(at + indent, y, label, { fill: muted })}
      ${text(at + valueAt, y, value, { fill: ink, bold: true })}`;
  });
  return { body, bottom: y + 10 };
}

/** Frames the selected cell with a solid line, and its sources with a dashed one. */
export function roleFrame(
  role: Role | undefined,
  x: number,
  y: number,
  width: number,
  height: number,
  ink: string,
  radius = 3,
): SVGTemplateResult | typeof nothing {
  if (!role) return nothing;
  return svg`<g class=${role} stroke-dasharray=${role === "source" ? "4 3" : nothing}>
    ${outline(x, y, width, height, ink, role === "source" ? 1.3 : 2, radius)}</g>`;
}

/** Each pip's place on a 3 × 3 face. */
const PIPS = ["4", "08", "048", "0268", "02468", "023568"];

/** A die's face in a box of 24 by 24. */
export function pips(face: number): SVGTemplateResult[] {
  if (face > PIPS.length) return [svg`<text x="12" y="17" font-size="14" text-anchor="middle">${face}</text>`];
  return [...(PIPS[face - 1] ?? "")].map(
    (pip) => svg`<circle cx=${6 + (Number(pip) % 3) * 6} cy=${6 + Math.floor(Number(pip) / 3) * 6} r="2"/>`,
  );
}

/** Wrapped text, with its first line at `top`. */
export function paragraph(
  content: string,
  left: number,
  top: number,
  width: number,
  style: Style,
): { body: SVGTemplateResult[]; bottom: number } {
  const size = style.size ?? SIZE;
  const lines = wrap(content, width, size, style.bold);
  return {
    body: lines.map((it, i) => text(left, top + (i + 0.5) * size * 1.5, it, style)),
    bottom: top + lines.length * size * 1.5,
  };
}
