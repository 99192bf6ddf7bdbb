// The distribution of the turn on which the game ends, split by how it ends.

import { nothing, type SVGTemplateResult, svg } from "lit";
import type { Quantity } from "../engine/contract";
import { oneBand } from "../engine/quantity";
import { allOf, mapReply } from "../engine/slices";
import type { Scene } from "../scene/scene";
import type { Drawing, View } from "../scene/view";
import { roundUp, scaleLabel } from "./bars";
import { box, cell, horizontal, inFull, measure, text, vertical } from "./ink";
import { AXIS_HEIGHT, TimeAxis } from "./time";

const TOP = 28;
const BOTTOM = 192;

function meanMark(scene: Scene, axis: TimeAxis): SVGTemplateResult | typeof nothing {
  const mean = scene.game.limit ? scene.numbers.result("expectedTurns", "float") : undefined;
  if (mean?.status !== "ready" || mean.size < scene.range.from || mean.size > scene.range.to) return nothing;
  const x = axis.x(mean.size);
  const label = scene.words.ending.mean(mean.decimal);
  const flip = x + measure(label) + 20 > axis.right;
  const style = { fill: scene.palette.ink, halo: scene.palette.paper, anchor: flip ? "end" : "start" } as const;
  return svg`${vertical(x, TOP, BOTTOM, scene.palette.ink, 1, "4 3")}${text(x + (flip ? -6 : 6), TOP + 10, label, style)}`;
}

function draw(scene: Scene, width: number): Drawing {
  const { game, palette, words } = scene;
  const axis = new TimeAxis(scene.range, 46, width - 2, 50);
  const turns = axis.samples;
  const after = (i: number): number => (i > 0 ? (turns[i - 1] as number) : (turns[0] as number) - 1);
  const bands = game.bands.flatMap(({ finished, ...band }, from) => (finished ? [{ ...band, from }] : []));
  const arrivals = (i: number, band: number): Quantity => ({
    of: "arrivals",
    since: after(i) + 1,
    turn: turns[i] as number,
    places: oneBand(band),
  });
  const { rows } = scene.numbers.overTime("ending", turns, (run, turn) => {
    const calls = bands.map(
      ({ from }) =>
        () =>
          run.value(arrivals(turns.indexOf(turn), from), "float"),
    );
    return mapReply(allOf(calls), (values) => Float64Array.from(values, ({ size }) => size));
  });
  const scale = roundUp(Math.max(0, ...rows.map((row) => row.reduce((sum, chance) => sum + chance, 0))));
  const y = (chance: number): number => BOTTOM - (chance / scale) * (BOTTOM - TOP);
  const bars = bands.map(({ tone }, band) => {
    const cells = rows.map((row, i) => {
      const upper = row.subarray(0, band + 1).reduce((sum, chance) => sum + chance, 0);
      const span = ((turns[i] as number) - after(i)) * axis.step;
      return cell(axis.x(after(i) + 0.5) + span * 0.07, y(upper), span * 0.86, BOTTOM - y(row[band] ?? 0));
    });
    return svg`<path d=${cells.join("")} fill=${palette[tone]}/>`;
  });
  const gridLine = (chance: number): SVGTemplateResult =>
    svg`${horizontal(y(chance), axis.left, axis.right, palette.line)}
      ${text(axis.left - 6, y(chance), chance ? scaleLabel(chance) : "0", { fill: palette.muted, anchor: "end" })}`;
  const shadeWidth = Math.max(3, axis.step);
  const shade = box(axis.x(scene.turn) - shadeWidth / 2, TOP, shadeWidth, BOTTOM - TOP, palette.line);
  return {
    height: BOTTOM + AXIS_HEIGHT,
    alt: `${words.ending.title}: ${words.ending.perBar(axis.stride)}. ${words.turnRange(scene.range.from, scene.range.to)}.`,
    body: svg`${text(0, 9, words.ending.perBar(axis.stride), { fill: palette.muted, size: 11 })}${shade}
      ${[0, scale / 2, scale].map(gridLine)}${bars}
      ${axis.draw(scene, BOTTOM, words.ending.axis)}${meanMark(scene, axis)}`,
    hit(x, at) {
      if (x < axis.left || at < TOP) return undefined;
      const turn = axis.turnAt(x);
      const i = turns.findIndex((it) => it >= turn);
      const lines = (now: Scene): string[] =>
        bands.map(({ label, from }) => `${label}: ${inFull(now.numbers.value(arrivals(i, from)))}`);
      return { turn, tip: (now) => [words.turnRange(after(i) + 1, turns[i] as number), ...lines(now)].join("\n") };
    },
  };
}

export const ending: View = { half: true, title: ({ words }) => words.ending.title, draw };
