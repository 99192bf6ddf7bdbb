// This turn's distribution over two variables.

import { html, nothing, svg, type TemplateResult } from "lit";
import type { Grouping } from "../../engine/contract";
import { onePlace } from "../../engine/quantity";
import type { Scene } from "../../scene/scene";
import type { Actions, Drawing, View } from "../../scene/view";
import { typed } from "../../ui/widgets";
import { box, inFull, measure, text, widest } from "../../views/ink";
import { count } from "../../words/count";
import { plotted } from "./outline";

/** Cells a side at most. */
const GRID = 32;
const TOP = 20;

interface Side {
  index: number;
  name: string;
  /** Each cell's value, or range of values. */
  labels: string[];
}

function sidesOf({ facts, display }: Scene): [Side, Side] {
  return plotted(facts.outline, display)
    .slice(0, 2)
    .map((index) => {
      const { name = "", values = [] } = facts.outline.variables[index] ?? {};
      const width = Math.ceil(values.length / GRID);
      const label = (_: unknown, cell: number): string =>
        [...new Set([values[cell * width], values[cell * width + width - 1] ?? values.at(-1)])]
          .map((it) => count(it ?? 0))
          .join("…");
      return { index, name, labels: Array.from({ length: Math.ceil(values.length / width) }, label) };
    }) as [Side, Side];
}

function draw(scene: Scene, width: number): Drawing {
  const { palette, words, turn } = scene;
  const [rows, columns] = sidesOf(scene);
  const grouping: Grouping = { by: "pair", rows: rows.index, columns: columns.index, side: GRID };
  const chances = scene.numbers.histogram(turn, { grouping, from: 0, to: GRID * GRID }) ?? [];
  const peak = Math.max(0, ...chances);
  const left = widest(rows.labels) + 10;
  const across = Math.min(110, (width - left) / columns.labels.length);
  const down = Math.min(40, 260 / rows.labels.length);
  const bottom = TOP + rows.labels.length * down;
  const cells = rows.labels.flatMap((_, row) =>
    columns.labels.map((_, column) => {
      const from = row * GRID + column;
      const x = left + column * across;
      const y = TOP + row * down;
      const share = (chances[from] ?? 0) / peak;
      if (!(share > 0)) return nothing;
      const label =
        across >= measure("00.0%", 11) + 8 && down >= 18
          ? (scene.numbers.chance(turn, onePlace(grouping, from), "float")?.percent ?? "")
          : "";
      return svg`<g opacity=${(0.08 + share * 0.52).toFixed(2)}>
        ${box(x + 0.5, y + 0.5, across - 1, down - 1, palette.a)}</g>
      ${label ? text(x + across / 2, y + down / 2, label, { fill: palette.ink, size: 11, anchor: "middle" }) : nothing}`;
    }),
  );
  const everyRow = Math.ceil(15 / down);
  const everyColumn = Math.ceil((widest(columns.labels) + 8) / across);
  const muted = { fill: palette.muted } as const;
  const rowLabels = rows.labels.map((label, i) =>
    i % everyRow ? nothing : text(left - 6, TOP + (i + 0.5) * down, label, { ...muted, anchor: "end" }),
  );
  const columnLabels = columns.labels.map((label, i) =>
    i % everyColumn ? nothing : text(left + (i + 0.5) * across, bottom + 12, label, { ...muted, anchor: "middle" }),
  );
  return {
    height: bottom + 36,
    alt: `${words.afterTurn(turn)}: ${rows.name} × ${columns.name}.`,
    body: svg`${text(0, 9, rows.name, { ...muted, size: 11 })}
      ${box(left, TOP, across * columns.labels.length, bottom - TOP, palette.panel)}${cells}
      ${rowLabels}
      ${columnLabels}
      ${text(left + (across * columns.labels.length) / 2, bottom + 28, columns.name, { ...muted, anchor: "middle" })}`,
    hit(x, y) {
      const row = Math.floor((y - TOP) / down);
      const column = Math.floor((x - left) / across);
      if (!rows.labels[row] || !columns.labels[column]) return undefined;
      const where = `${rows.name} = ${rows.labels[row]}, ${columns.name} = ${columns.labels[column]}`;
      return {
        tip: (now) => `${where}\n${inFull(now.numbers.chance(now.turn, onePlace(grouping, row * GRID + column)))}`,
      };
    },
  };
}

function tools(scene: Scene, { choose }: Actions): TemplateResult {
  const names = scene.facts.outline.variables.map(({ name }) => name);
  const chosen = sidesOf(scene)
    .map(({ name }) => name)
    .join(" ");
  const pairs = names.flatMap((first) => names.filter((it) => it !== first).map((second) => `${first} ${second}`));
  return html`<select aria-label=${scene.words.model.pair} @change=${(event: Event) => choose({ by: typed(event).split(" ") })}>
    ${pairs.map((pair) => html`<option value=${pair} .selected=${pair === chosen}>${pair.replace(" ", " × ")}</option>`)}</select>`;
}

export const grid: View = {
  half: true,
  applies: ({ outline }) => outline.variables.length > 1,
  title: ({ words, turn }) => words.model.grid(turn),
  draw,
  tools,
};
