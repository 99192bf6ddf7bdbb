// The frames between two drawings.
import { interpolate, interpolateNumberArray } from "d3-interpolate";
import { type Attributes, childrenOf, keeping, type Mark } from "./marks";

/** What is drawn a share of the way, from 0 to 1. */
export type Tween<T> = (share: number) => T;

/** A mark that doesn't change is itself in every frame, so that drawing can skip it. */
type Frames = Mark | Tween<Mark>;

function at(frames: Frames, share: number): Mark {
  return typeof frames === "function" ? frames(share) : frames;
}

function fading(mark: Mark, from: number, to: number): Tween<Mark> {
  const opacity = Number(mark.attributes.opacity ?? 1);
  return (share) => ({ ...mark, attributes: { ...mark.attributes, opacity: opacity * (from + (to - from) * share) } });
}

/** A number is never shown out of date, so text goes at once while its shapes fade. They outlast one motion at most. */
function leaving(marks: Mark[]): Mark[] {
  const shapes = keeping(marks, (it) => !it.leaving && it.tag !== "text" && !it.screenOnly);
  return shapes.map((it) => ({ ...it, leaving: true }));
}

function childFrames(from: Mark, to: Mark): Frames[] {
  const [before, after] = [childrenOf(from), childrenOf(to)];
  if (to.slides && before.length === 0) return after;
  if (to.slides && after.length === 0) return leaving(before);
  return matched(before, after, to.inOrder);
}

function morphing(from: number[], to: Mark, { values, draw }: NonNullable<Mark["morph"]>): Frames {
  if (values.every((value, i) => value === from[i])) return to;
  const between = interpolateNumberArray(from, values);
  return (share) => {
    const now = [...between(share)];
    return { ...to, ...draw(now), morph: { values: now, draw } };
  };
}

function easing(from: Mark, to: Mark): Frames {
  if (from.morph && to.morph) return morphing(from.morph.values, to, to.morph);
  const changes = Object.entries(to.attributes).flatMap(([name, value]) => {
    const before = from.attributes[name];
    if (before === value || before === undefined || value === undefined) return [];
    return [[name, interpolate(before, value as string)] as const];
  });
  const children = childFrames(from, to);
  const still = children.every((it) => typeof it !== "function");
  if (still && changes.length === 0) return to;
  const content = still && Array.isArray(to.content) ? (children as Mark[]) : to.content;
  return (share) => {
    const attributes: Attributes = { ...to.attributes };
    for (const [name, between] of changes) attributes[name] = between(share);
    return { ...to, attributes, content: still ? content : children.map((it) => at(it, share)) };
  };
}

function matched(from: Mark[], to: Mark[], inOrder = false): Frames[] {
  const earlier = new Map(from.filter(({ key }) => key !== undefined).map((mark) => [mark.key, mark]));
  if (inOrder && to.filter(({ key }) => earlier.has(key)).length < to.length / 2)
    return to.map((mark, i) => easing(from[i] ?? mark, mark));
  const staying = to.map((mark): Frames => {
    if (mark.key === undefined) return mark;
    const before = earlier.get(mark.key);
    earlier.delete(mark.key);
    return before ? easing(before, mark) : fading(mark, 0, 1);
  });
  return [...leaving([...earlier.values()]).map((it) => fading(it, 1, 0)), ...staying];
}

export function tween(from: Mark[], to: Mark[]): Tween<Mark[]> {
  const frames = matched(from, to);
  return (share) => (share >= 1 ? to : frames.map((it) => at(it, share)));
}
