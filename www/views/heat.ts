// State against turn. It is a few paths, one for each colour and shade, so it stays sharp in an export.

import { nothing, type SVGTemplateResult, svg } from "lit";
import { allOf, mapReply } from "../engine/slices";
import { isPointed, sourcesOf } from "../scene/focus";
import type { Series } from "../scene/numbers";
import { solid, type Tone } from "../scene/palette";
import type { Scene } from "../scene/scene";
import type { Drawing, View } from "../scene/view";
import { clamp } from "../state/numbers";
import { type Bin, binsOf, binWidth, nameOf, placesOf, type Section, toneOf } from "./bins";
import { pathOfGame } from "./game";
import { box, cell, inFull, measure, outline, roleFrame, text, widest } from "./ink";
import { AXIS_HEIGHT, TimeAxis } from "./time";

const SHADES = 16;
const TOP = 24;

interface Strip {
  section: Section;
  width: number;
  bins: Bin[];
  top: number;
  /** The height of one bin. */
  height: number;
}

function layOut({ game }: Scene): Strip[] {
  let top = TOP;
  return game.axis.sections.map((section) => {
    const width = binWidth(section, 50);
    const bins = binsOf(game.axis, section, width);
    const height = section.finished ? 16 : clamp(180 / bins.length, 3, 44);
    const strip = { section, width, bins, top, height };
    top += bins.length * height + 3;
    return strip;
  });
}

function shades(
  scene: Scene,
  { section, bins, top, height }: Strip,
  { samples: turns, rows }: Series,
  time: TimeAxis,
): SVGTemplateResult[] {
  const paths = new Map<string, string>();
  const peaks = rows.map((row) => (section.finished ? 1 : Math.max(...row)));
  const edge = (i: number): number =>
    Math.min(time.right, time.x(Math.min(turns[i] ?? Infinity, scene.numbers.revealed + 1) - 0.5));
  bins.forEach((bin, place) => {
    const levels = rows.map((row, i) => Math.ceil(((row[bin.index] ?? 0) / (peaks[i] || 1)) * SHADES - 0.05));
    for (let start = 0, end = 1; start < levels.length; start = end++) {
      while (levels[end] === levels[start]) end++;
      const key = `${toneOf(scene.game, bin)} ${levels[start]}`;
      if (levels[start])
        paths.set(
          key,
          (paths.get(key) ?? "") + cell(edge(start), top + place * height, edge(end) - edge(start), height),
        );
    }
  });
  return [...paths].map(([key, d]) => {
    const [tone, level] = key.split(" ") as [Tone, string];
    return svg`<path d=${d} fill=${solid(scene.palette, tone)}
      opacity=${(Number(level) / SHADES) * (section.finished ? 1 : 0.8)} shape-rendering="crispEdges"/>`;
  });
}

function shadeKey({ palette, words }: Scene, right: number): SVGTemplateResult {
  const end = right - measure(words.heat.more, 11) - 4;
  const style = { fill: palette.muted, size: 11, anchor: "end" } as const;
  return svg`${text(right, 9, words.heat.more, style)}${[1, 2, 3].map(
    (i) => svg`<g opacity=${i / 3}>
    ${box(end - 40 + 10 * i, 4, 10, 10, palette.edge)}</g>`,
  )}`;
}

function draw(scene: Scene, width: number): Drawing {
  const { game, palette, words } = scene;
  const { axis } = game;
  const left = Math.max(34, widest([axis.tick(axis.from), axis.tick(axis.to - 1)]) + 10);
  const time = new TimeAxis(scene.range, left, width - 2, 120);
  const strips = layOut(scene);
  const last = strips.at(-1) as Strip;
  const bottom = last.top + last.bins.length * last.height;
  const body = strips.map((strip) => {
    const { section, bins, top, height } = strip;
    const places = { grouping: axis.grouping, from: section.from, to: section.to };
    const key = `heat ${JSON.stringify(places)} ${strip.width}`;
    const overview = scene.numbers.overTime(key, time.samples, (run, turn) => {
      // A sample stands for turns of both parities. Where no bin sums two states, two turns are summed.
      const both = time.stride > 1 && strip.width === 1 && !section.finished && turn > 0;
      const calls = (both ? [turn - 1, turn] : [turn]).map((it) => () => run.histogram(it, places, strip.width));
      return mapReply(allOf(calls), (rows) =>
        rows.reduce((sum, row) => sum.map((chance, i) => chance + (row[i] as number))),
      );
    });
    const drawn = (): SVGTemplateResult[] => shades(scene, strip, overview, time);
    const every = Math.ceil(height >= 14 ? 1 : 28 / height);
    const labelled = (place: number): boolean =>
      place % every === Math.floor(every / 2) && (every === 1 || (bins.length - place) * height > 9);
    const complete = overview.rows.length === time.samples.length;
    const labels = bins.map((bin, place) =>
      labelled(place)
        ? text(left - 6, top + (place + 0.5) * height, axis.tick(bin.from), { fill: palette.muted, anchor: "end" })
        : nothing,
    );
    const isLit = (bin: Bin): boolean => scene.pointed?.grouping.by !== "band" && isPointed(scene, bin);
    const outlines = bins.map((bin, place) =>
      isLit(bin) ? outline(left, top + place * height, time.right - left, height, palette.ink, 1, 0) : nothing,
    );
    return svg`${box(left, top, time.right - left, bins.length * height, palette.panel)}
      ${complete ? scene.keep(`${key} ${JSON.stringify([scene.range, width, palette.a])}`, drawn) : drawn()}
      ${labels}${outlines}`;
  });
  const middleOf = (state: number): [y: number, height: number] | undefined => {
    const strip = strips.find(({ section }) => section.from <= state && state < section.to);
    const place = strip?.bins.findIndex(({ from, to }) => from <= state && state < to) ?? 0;
    return strip && axis.grouping.by === "state" ? [strip.top + (place + 0.5) * strip.height, strip.height] : undefined;
  };
  const frames = sourcesOf(scene).map(({ from }) => {
    const [y, height] = middleOf(from) ?? [];
    const side = Math.max(time.step, 6);
    return y && height
      ? roleFrame("source", time.x(scene.turn - 1) - side / 2, y - height / 2, side, height, palette.ink, 0)
      : nothing;
  });
  const played = pathOfGame(scene, time, ({ state }) => middleOf(state)?.[0]);
  const roomForKey = measure(axis.title, 11) + measure(words.heat.more, 11) + 50 < width;
  return {
    height: bottom + AXIS_HEIGHT,
    alt: `${words.heat.title}: ${axis.title} × ${words.turnAxis}. ${words.turnRange(scene.range.from, scene.range.to)}.`,
    body: svg`${text(0, 9, axis.title, { fill: palette.muted, size: 11 })}
      ${roomForKey ? shadeKey(scene, time.right) : nothing}${body}
      ${time.draw(scene, bottom, words.turnAxis)}${time.cursor(scene, TOP, bottom)}${frames}${played}`,
    hit(x, y) {
      const bin = strips.map(({ bins, top, height }) => bins[Math.floor((y - top) / height)]).find(Boolean);
      if (!bin || x < left) return undefined;
      const turn = time.turnAt(x);
      return {
        turn,
        places: placesOf(bin),
        tip: (now) =>
          `${words.afterTurn(turn)}\n${nameOf(game, bin)}: ${inFull(now.numbers.chance(turn, placesOf(bin)))}`,
      };
    },
  };
}

export const heat: View = { half: true, title: ({ words }) => words.heat.title, draw };
