// The marks that every drawing is made of.
import type { Role } from "../scene/focus";
import { type Attributes, flatten, type Mark, type Marks, type Point } from "../scene/marks";

export function round(value: number): number {
  return Math.round(value * 10) / 10;
}

export function keyed(key: string | number, mark: Mark): Mark {
  return { ...mark, key: String(key) };
}

/** A keyed mark that is drawn afresh from its values in each frame of a motion. */
export function morphing<T extends number[]>(key: string, values: [...T], draw: (values: T) => Mark): Mark {
  return { ...draw(values as T), key, morph: { values, draw } };
}

export function group(attributes: Attributes, ...marks: Marks[]): Mark {
  return { tag: "g", attributes, content: flatten(marks) };
}

export function shifted(x: number, y: number, ...marks: Marks[]): Mark {
  return group({ transform: `translate(${round(x)} ${round(y)})` }, marks);
}

function rectangle(x: number, y: number, width: number, height: number, more: Attributes): Mark {
  const size = { width: round(Math.max(0, width)), height: round(Math.max(0, height)) };
  return { tag: "rect", attributes: { x: round(x), y: round(y), ...size, ...more } };
}

export function box(x: number, y: number, width: number, height: number, fill: string, radius = 0): Mark {
  return rectangle(x, y, width, height, { rx: radius || undefined, fill });
}

export function outline(
  x: number,
  y: number,
  width: number,
  height: number,
  stroke: string,
  weight = 1.5,
  radius = 2,
): Mark {
  return rectangle(x, y, width, height, { rx: radius, fill: "none", stroke, "stroke-width": weight });
}

/** Nothing to see, but something to point at. */
export function area(x: number, y: number, width: number, height: number, target: Mark["target"]): Mark {
  return { ...rectangle(x, y, width, height, { fill: "transparent" }), target, screenOnly: true };
}

export function dot(x: number, y: number, radius: number, attributes: Attributes): Mark {
  return { tag: "circle", attributes: { cx: round(x), cy: round(y), r: round(radius), ...attributes } };
}

export function shape(d: string, attributes: Attributes): Mark {
  return { tag: "path", attributes: { d, ...attributes } };
}

export function line(points: Point[], stroke: string, weight = 1, dashes?: string): Mark {
  const style = { "stroke-width": weight, "stroke-linejoin": "round", "stroke-dasharray": dashes };
  return shape(path(points), { fill: "none", stroke, ...style });
}

export function horizontal(y: number, left: number, right: number, stroke: string, weight = 1, dashes?: string): Mark {
  const start: Point = [left, y];
  return line([start, [right, y]], stroke, weight, dashes);
}

export function vertical(x: number, top: number, bottom: number, stroke: string, weight = 1, dashes?: string): Mark {
  const start: Point = [x, top];
  return line([start, [x, bottom]], stroke, weight, dashes);
}

export function path(points: Point[]): string {
  return points.map(([x, y], i) => `${i ? "L" : "M"}${round(x)} ${round(y)}`).join("");
}

/** A rectangle as a piece of a path, so that many can share one element. */
export function cell(x: number, y: number, width: number, height: number): string {
  return `M${round(x)} ${round(y)}H${round(x + width)}V${round(y + height)}H${round(x)}z`;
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
): Marks {
  const isSource = role === "source";
  const frame = outline(x, y, width, height, ink, isSource ? 1.3 : 2, radius);
  return role && group({ class: role, "stroke-dasharray": isSource ? "4 3" : undefined }, frame);
}
