// The whole distribution over time, stacked by who has won and who is ahead.

import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { BY_BAND, oneBand } from "../engine/quantity";
import { isPointed, sourcesOf } from "../scene/focus";
import type { Series } from "../scene/numbers";
import type { Scene } from "../scene/scene";
import { CLOSEST_ZOOM, zoomed } from "../scene/turns";
import type { Actions, Drawing, Target, View } from "../scene/view";
import { clamp } from "../state/numbers";
import { iconButton } from "../ui/widgets";
import { pathOfGame } from "./game";
import { box, cell, horizontal, inFull, legend, measure, path, roleFrame, text } from "./ink";
import { AXIS_HEIGHT, TimeAxis } from "./time";

/** The chance of each band on each sampled turn. */
function bandOverview(scene: Scene, axis: TimeAxis): Series {
  const places = { grouping: BY_BAND, from: 0, to: scene.game.bands.length };
  return scene.numbers.overTime("bands", axis.samples, (run, turn) => run.histogram(turn, places, 1));
}

function below(row: Float64Array, band: number): number {
  return row.subarray(0, band).reduce((sum, chance) => sum + chance, 0);
}

function shape({ samples: turns, rows }: Series, band: number, axis: TimeAxis, y: (chance: number) => number): string {
  const edge = (of: number): [number, number][] =>
    rows.map((row, i) => [axis.x(turns[i] as number), y(below(row, of))]);
  if (axis.stride > 1) return rows.length > 0 ? `${path([...edge(band), ...edge(band + 1).reverse()])}z` : "";
  const width = axis.step - clamp(axis.step / 12, 0.6, 4);
  const upper = edge(band + 1);
  return edge(band)
    .map(([x, low], i) => cell(x - width / 2, upper[i]?.[1] ?? low, width, low - (upper[i]?.[1] ?? low)))
    .join("");
}

function limitLine(scene: Scene, axis: TimeAxis, y: (chance: number) => number): SVGTemplateResult | typeof nothing {
  const { game, palette, words } = scene;
  const limit = game.limit ? scene.numbers.result(game.limit, "float") : undefined;
  if (limit?.status !== "ready") return nothing;
  const at = y(limit.size);
  const label = `${words.timeline.limit} ${game.headline(scene).figure ?? ""}`;
  const labelAt = at + (limit.size > 0.85 ? 12 : -12);
  const labelWidth = measure(label, 12, true) + 10;
  return svg`${box(axis.right - 3 - labelWidth, labelAt - 9, labelWidth, 18, palette.paper, 3)}
    ${horizontal(at, axis.left, axis.right, palette.ink, 1, "4 3")}
    ${text(axis.right - 8, labelAt, label, { fill: palette.ink, bold: true, anchor: "end" })}`;
}

function draw(scene: Scene, width: number): Drawing {
  const { game, palette, words, turn } = scene;
  const values = game.bands.map((_, from) => scene.numbers.chance(turn, oneBand(from), "float")?.percent ?? "");
  const keys = game.bands.map(({ label, tone }, band) => ({
    colour: palette[tone],
    label,
    value: values[band],
    slot: measure("00.0%", 12, true),
  }));
  const axis = new TimeAxis(scene.range, 40, width - 2, 200);
  const key = legend(keys, width < 480 ? 0 : axis.left, 0, width, palette.ink, palette.muted);
  const top = key.bottom + 10;
  const bottom = top + clamp(width * 0.2, 130, 180);
  const y = (chance: number): number => bottom - Math.min(chance, 1) * (bottom - top);
  const overview = bandOverview(scene, axis);
  const anyPointed = game.bands.some((_, from) => isPointed(scene, oneBand(from)));
  const bands = game.bands.map(({ tone }, from) => {
    const faded = anyPointed && !isPointed(scene, oneBand(from));
    return svg`<path d=${shape(overview, from, axis, y)} fill=${palette[tone]} opacity=${faded ? 0.45 : nothing}/>`;
  });
  const spanOf = (turn: number, state: number): [top: number, bottom: number] | undefined => {
    const row = overview.rows[Math.ceil((turn - scene.range.from) / axis.stride)];
    const { band } = game.state(state);
    return row && [y(below(row, band + 1)), y(below(row, band))];
  };
  const frames = (axis.stride === 1 ? sourcesOf(scene) : []).map(({ from }) => {
    const [high = 0, low = 0] = spanOf(turn - 1, from) ?? [];
    return roleFrame(
      low > high ? "source" : undefined,
      axis.x(turn - 1) - axis.step / 2 + 2,
      high,
      axis.step - 4,
      low - high,
      palette.ink,
      0,
    );
  });
  const played = pathOfGame(scene, axis, (it) => spanOf(it.turn, it.state)?.reduce((sum, edge) => sum + edge / 2, 0));
  const hit = (x: number, at: number): Target | undefined => {
    if (at < top || x < axis.left - 8) return undefined;
    const pointed = Math.min(axis.turnAt(x), scene.numbers.revealed);
    const row = overview.rows[Math.round((pointed - scene.range.from) / axis.stride)];
    const from = row ? game.bands.findIndex((_, band) => y(below(row, band + 1)) <= at) : -1;
    const band = at > bottom ? undefined : game.bands[from];
    if (!band) return { turn: pointed, tip: () => words.afterTurn(pointed) };
    const places = oneBand(from);
    return {
      turn: pointed,
      places,
      tip: (now) => `${words.afterTurn(pointed)}\n${band.label}: ${inFull(now.numbers.chance(pointed, places))}`,
    };
  };
  return {
    height: bottom + AXIS_HEIGHT,
    alt: `${words.timeline.title}. ${words.afterTurn(turn)}: ${keys.map(({ label, value }) => `${label} ${value}`).join(", ")}.`,
    hit,
    body: svg`${key.body}${bands}
      ${[0, 50, 100].map((percent) => text(axis.left - 6, y(percent / 100), `${percent}%`, { fill: palette.muted, anchor: "end" }))}
      ${axis.draw(scene, bottom, words.turnAxis)}${axis.cursor(scene, top, bottom)}${limitLine(scene, axis, y)}${frames}
      ${played}`,
  };
}

function tools(scene: Scene, { dispatch }: Actions): TemplateResult {
  const { range, reach, words } = scene;
  if (reach.to - reach.from <= 12) return html``;
  const span = range.to - range.from;
  const zoom = (factor: number) => (): void => dispatch({ type: "zoom", zoom: zoomed(scene, factor) });
  return html`${iconButton("minus", words.controls.zoomOut, zoom(4), span >= reach.to - reach.from)}
    ${iconButton("plus", words.controls.zoomIn, zoom(1 / 4), span <= CLOSEST_ZOOM)}`;
}

export const timeline: View = { title: ({ words }) => words.timeline.title, draw, tools };
