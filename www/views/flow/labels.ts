// The flow's words: the current turn's values and events, the lanes and the turns.

import { isOneState } from "../../engine/quantity";
import { holds } from "../../scene/focus";
import type { Mark, Marks } from "../../scene/marks";
import { inkOn } from "../../scene/palette";
import type { Value } from "../../scene/value";
import { clamp } from "../../state/numbers";
import { count } from "../../words/count";
import { group, horizontal, keyed } from "../ink";
import type { Labels } from "../labels";
import { type Lane, laneIndexOf } from "../lanes";
import { measure, SIZE, SMALL, shortened, text } from "../text";
import { fitted } from "../value-text";
import { bend, laneAt, moveOf, type Plot, quantityOf } from "./plot";

/** Between a node and its label, and between a value and its name. */
export const SPACE = 5;

/** A lane on a line is named by the axis. A narrow picture leaves out a name such as F4 for its meaning. */
export function nameOf({ name, detail, section }: Lane, isLine: boolean, isNarrow: boolean): string {
  if (isLine && !section.ending) return "";
  const isCode = detail !== "" && name !== section.ending?.label;
  if (isCode) return isNarrow ? detail : `${detail} (${name})`;
  return `${name} ${detail}`.trim();
}

/** Magnified chances are small, and a percentage would leave them a digit or two. */
function written({ scene: { number }, window }: Plot, value: Value, room: number): string {
  if (number !== "float" && value.status !== "standIn") return fitted(value, room, true);
  const sign = number === "float" ? "" : "≈";
  return sign + (window.magnified ? value.decimal : value.percent);
}

/** Labels a column's nodes within `room` to their right. The largest come first, where not all have space. */
export function nodeLabels(plot: Plot, turn: number, names: string[], room: number, labels: Labels): Marks {
  const { scene, window, layout, x, node, signs } = plot;
  const { palette } = scene;
  const column = plot.columns[turn - window.from];
  if (!column) return undefined;
  const isCurrent = turn === scene.turn;
  const size = (lane: number): number => column.sizes[lane] ?? 0;
  const wanted = names
    .map((_, lane) => lane)
    .filter((lane) => size(lane) > 0 && (isCurrent || laneAt(plot, lane).section.ending));
  const label = (lane: number): Marks => {
    const quantity = quantityOf(plot, turn, laneAt(plot, lane));
    const value = scene.numbers.value(quantity);
    if (!value) return undefined;
    const name = `${names[lane]} ${signs[lane] ?? ""}`.trim();
    const amount = written(plot, value, room - Math.min(measure(name), room / 3) - SPACE);
    const figure = quantity.of === "arrivals" ? amount.replace(/^≈?/, "$&+") : amount;
    const nameRoom = room - measure(figure, SIZE, isCurrent) - SPACE;
    // A gain under the ending's name alone would be read as its total.
    const since = scene.words.flow.since(window.from);
    const caption =
      quantity.of === "arrivals"
        ? [`${name}, ${since}`, since].find((it) => measure(it) <= nameRoom)
        : nameRoom > 12 && shortened(name, nameRoom);
    const spans: Mark[] = [
      { tag: "tspan", attributes: { "font-weight": isCurrent ? 600 : undefined }, content: figure },
    ];
    if (caption) spans.push({ tag: "tspan", attributes: {}, content: ` ${caption}` });
    const y = layout.top(column, lane) + layout.scale(size(lane)) / 2;
    const placed = labels.place(
      text(x(turn) + node + SPACE, y, spans, { fill: isCurrent ? palette.ink : palette.muted, halo: palette.paper }),
    );
    // A label on a line follows the mass to the next lane, and one with a name stays with its state.
    const follows =
      layout.centre && !names[lane] ? wanted.filter((it) => !names[it]).indexOf(lane) : laneAt(plot, lane).key;
    return placed && keyed(`${isCurrent ? "now" : "end"} ${follows}`, placed);
  };
  const priority = (lane: number): number => size(lane) + (names[lane] ? 1 : 0);
  return wanted.toSorted((a, b) => priority(b) - priority(a)).map(label);
}

/** With more ribbons than this, those without a name have no chances written on them. */
const FEW_RIBBONS = 8;

/** Names the current turn's ribbons where they leave, since there no two overlap. */
export function eventLabels(plot: Plot, labels: Labels): Marks {
  const { scene, window, layout, x, step, node } = plot;
  const { turn, palette, selected } = scene;
  const isLit = (lane: number): boolean => selected === undefined || holds(scene, laneAt(plot, lane).places, selected);
  const ribbons = (plot.columns[turn - window.from]?.ribbons ?? []).filter(
    ({ from, to }) => !laneAt(plot, from).section.ending && isLit(to),
  );
  const marks = ribbons
    .toSorted((a, b) => b.size - a.size)
    .map((ribbon): Marks => {
      const { from, to, leaves, arrives, thickness } = ribbon;
      const name = moveOf(plot, ribbon)?.name;
      const isLevel = Math.abs(arrives - leaves) < step / 2;
      const hasRoom = !layout.centre && isLevel && ribbons.length <= FEW_RIBBONS && step >= 70;
      // A move's chance is a share of one state, and would be read as a share of the whole node.
      const hasChance = !name && hasRoom && isOneState(laneAt(plot, from).places);
      const chance = hasChance
        ? scene.numbers.ribbon(turn, laneAt(plot, from).places, laneAt(plot, to).places)?.factors[1]
        : undefined;
      const content = name ?? (chance && `×${fitted(chance, step / 2)}`);
      if (!content || thickness < (layout.centre ? 2.5 : 10)) return undefined;
      const isInside = thickness >= 10;
      const style = {
        fill: isInside ? inkOn(palette, laneAt(plot, to).tone) : palette.ink,
        size: name ? 14 : SMALL,
        symbol: Boolean(name),
        anchor: "middle",
      } as const;
      const along = layout.centre
        ? 0.5
        : Math.min(0.5, (measure(content, style.size, false, style.symbol) / 2 + 4) / (step - node));
      const y = leaves + (arrives - leaves) * bend(along) + thickness / 2;
      const halo = isInside ? undefined : palette.paper;
      return labels.place(text(x(turn) - (step - node) * (1 - along), y - 1, content, { ...style, halo }));
    });
  return keyed(`events ${turn}`, group({}, marks));
}

/** The lanes' lines and their ticks. Where not all have room, the starting state's has one. */
export function laneAxis({ scene, lanes, layout }: Plot, left: number, right: number, labels: Labels): Marks {
  const { centre } = layout;
  if (!centre) return undefined;
  const { palette, about } = scene;
  const anchor = Math.max(0, laneIndexOf(scene, lanes, about.start));
  const every = Math.ceil(15 / (centre(1) - centre(0)));
  return lanes.map(({ section, tick, key }, lane) => {
    if (section.ending || (lane - anchor) % every !== 0) return undefined;
    const y = centre(lane);
    const label = labels.place(
      text(left - 7, y, shortened(tick, left - 7, SMALL), { fill: palette.muted, size: SMALL, anchor: "end" }),
    );
    return [keyed(`line ${key}`, horizontal(y, left - 3, right, palette.panel)), label && keyed(`tick ${key}`, label)];
  });
}

/** A column's number, about its own nodes. The current one says that it is a turn, and its neighbours make room. */
export function turnLabel({ scene, step, node, x }: Plot, turn: number, y: number, left: number, right: number): Marks {
  const place = (at: number): { content: string; middle: number; half: number } => {
    const content = at === scene.turn ? scene.words.turnRange(at, at) : count(at);
    const half = measure(content, SIZE, true) / 2;
    return { content, half, middle: clamp(x(at) + node / 2, left + half, right - half) };
  };
  const own = place(turn);
  const current = place(scene.turn);
  const isCurrent = turn === scene.turn;
  const every = Math.ceil((1.5 * measure(count(turn), SIZE, true) + 10) / step);
  const hasRoom =
    (turn - scene.turn) % every === 0 && Math.abs(own.middle - current.middle) > own.half + current.half + 6;
  const style = {
    fill: isCurrent ? scene.palette.ink : scene.palette.muted,
    bold: isCurrent,
    anchor: "middle",
  } as const;
  const label = text(own.middle - x(turn), y, own.content, style);
  return (isCurrent || hasRoom) && group({ class: isCurrent ? "current-turn" : undefined }, label);
}
