// This turn's distribution. Finished mass soon dwarfs the rest, so states in play have their own scale.

import { nothing, type SVGTemplateResult, svg } from "lit";
import type { Shown } from "../engine/contract";
import { isPointed, roleOf } from "../scene/focus";
import type { Scene } from "../scene/scene";
import type { Drawing, View } from "../scene/view";
import { clamp } from "../state/numbers";
import { type Bin, binsOf, binWidth, nameOf, placesOf, type Section, toneOf } from "./bins";
import { box, fitted, inFull, measure, roleFrame, text, vertical, widest } from "./ink";

const LABELLED = 17;

interface Bar {
  bin: Bin;
  top: number;
  height: number;
  chance: number;
  /** The chance that fills the whole track. */
  scale: number;
  value?: Shown;
}

interface Group {
  section: Section;
  /** How many places a bar sums. */
  width: number;
  heading: number;
  scale: number;
  bars: Bar[];
}

export interface BarLayout {
  groups: Group[];
  bars: Bar[];
  left: number;
  right: number;
  height: number;
}

/** The least round number that holds `chance`. */
export function roundUp(chance: number): number {
  if (chance <= 0) return 1;
  const power = 10 ** Math.floor(Math.log10(chance));
  return Math.min(1, power * ([1, 2, 3, 4, 6, 8].find((it) => it * power >= chance * (1 - 1e-9)) ?? 10));
}

/** The end of an axis, which is a round number. */
export function scaleLabel(top: number): string {
  return top >= 1e-5 ? `${Number((top * 100).toPrecision(2))}%` : top.toExponential(0);
}

export function layOutBars(scene: Scene, width: number, valueWidth?: number): BarLayout {
  const { axis } = scene.game;
  let y = 0;
  const groups = axis.sections.map((section): Group => {
    const size = binWidth(section, 60, !section.mixed && section.to - section.from > 24);
    const bins = binsOf(axis, section, size);
    const chances = scene.numbers.histogram(
      scene.turn,
      { grouping: axis.grouping, from: section.from, to: section.to },
      size,
    );
    const scale = section.finished ? 1 : roundUp(Math.max(0, ...(chances ?? [])));
    const height = clamp(200 / bins.length, 3, bins.length > 1 ? 36 : 30);
    const heading = y + 9;
    y += 19;
    const bars = bins.map((bin, i): Bar => {
      const value = height >= LABELLED ? scene.numbers.chance(scene.turn, placesOf(bin)) : undefined;
      return { bin, top: y + i * height, height, chance: chances?.[bin.index] ?? 0, scale, value };
    });
    y += bins.length * height + 3;
    return { section, width: size, heading, scale, bars };
  });
  const bars = groups.flatMap((group) => group.bars);
  const labels = bars.map(({ bin, height }) =>
    height >= LABELLED && axis.grouping.by !== "variable" ? nameOf(scene.game, bin) : axis.tick(bin.from),
  );
  const left = Math.min(widest([...labels, axis.key ?? ""]) + 16, width * 0.5);
  const values =
    valueWidth ??
    (scene.number === "float" ? 54 : clamp(widest(bars.map((bar) => bar.value?.text ?? "")), 54, width * 0.3));
  return { groups, bars, left, right: width - values - 8, height: y };
}

export function barLength({ left, right }: BarLayout, { scale }: Bar, chance: number): number {
  return chance > 0 ? clamp((chance / scale) * (right - left), 1, right - left) : 0;
}

function label(
  scene: Scene,
  { left }: BarLayout,
  { bin, top, height }: Bar,
  index: number,
): SVGTemplateResult | typeof nothing {
  const { game, palette } = scene;
  const y = top + height / 2;
  if (height < LABELLED) {
    return height >= 13 || index % Math.ceil(30 / height) === 1
      ? text(left - 8, y, game.axis.tick(bin.from), { fill: palette.muted, anchor: "end" })
      : nothing;
  }
  const { name, detail } = game.axis.label(bin.from);
  const nameWidth = measure(name, 12, true);
  const room = nameWidth + measure(detail) + 10 <= left;
  return svg`${text(2, y, name, { fill: palette.ink, bold: true })}
    ${room ? text(nameWidth + 7, y, detail, { fill: palette.muted }) : nothing}`;
}

/** The headings, labels, tracks and bars, without the values. */
export function drawBars(scene: Scene, layout: BarLayout, width: number): SVGTemplateResult[] {
  const { palette, words, game } = scene;
  const { left, right } = layout;
  return layout.groups.map(({ section, heading, scale, bars }, group) => {
    const rows = bars.map((bar, index) => {
      const from = bar.height >= LABELLED ? -3 : left;
      const to = bar.height >= LABELLED ? width + 3 : right;
      const gap = bar.height >= LABELLED ? bar.height / 2 - Math.min(10, bar.height * 0.34) : 0.4;
      return svg`${isPointed(scene, bar.bin) ? box(0, bar.top, width, bar.height, palette.mark, 3) : nothing}
        ${box(left, bar.top + gap, right - left, bar.height - 2 * gap, palette.panel)}
        ${box(left, bar.top + gap, barLength(layout, bar, bar.chance), bar.height - 2 * gap, palette[toneOf(game, bar.bin)])}
        ${label(scene, layout, bar, index)}
        ${roleFrame(roleOf(scene, bar.bin), from, bar.top + 1, to - from, Math.max(3, bar.height - 2), palette.ink)}`;
    });
    const style = { fill: palette.muted, size: 11 };
    const crowded = (bars[0]?.height ?? LABELLED) < LABELLED;
    const key = crowded ? game.axis.title : group === 0 ? (game.axis.key ?? "") : "";
    return svg`${text(left, heading, section.mixed ? words.timeline.chance : section.finished ? words.bars.finished : words.inPlay, style)}
      ${measure(key, 11) < left - 4 ? text(2, heading, key, style) : nothing}
      ${text(right - 4, heading, scaleLabel(scale), { ...style, anchor: "end" })}
      ${vertical(right, heading - 4, heading + 10, palette.edge)}${rows}`;
  });
}

function draw(scene: Scene, width: number): Drawing {
  const { game, palette, words, turn } = scene;
  const layout = layOutBars(scene, width);
  const labelled = layout.bars.filter((bar) => bar.value);
  const values = labelled.map(({ top, height, value, chance }) =>
    text(width - 2, top + height / 2, fitted(value, width - layout.right - 6), {
      fill: chance > 0 ? palette.ink : palette.muted,
      anchor: "end",
    }),
  );
  return {
    height: layout.height,
    alt: `${words.afterTurn(turn)}: ${labelled.map(({ bin, value }) => `${nameOf(game, bin)} ${value?.percent}`).join(", ")}.`,
    body: svg`${drawBars(scene, layout, width)}${values}`,
    hit(_, y) {
      const bin = layout.bars.find(({ top, height }) => y >= top && y < top + height)?.bin;
      return (
        bin && {
          places: placesOf(bin),
          tip: (now) => `${nameOf(game, bin)}\n${inFull(now.numbers.chance(now.turn, placesOf(bin)))}`,
        }
      );
    },
  };
}

export const bars: View = { half: true, title: ({ words, turn }) => words.afterTurn(turn), draw };
