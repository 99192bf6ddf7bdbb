// The DP table: the page of rows and columns around the current turn.

import { html, nothing, svg, type TemplateResult } from "lit";
import type { Quantity } from "../engine/contract";
import { chanceOf, oneState, percentage } from "../engine/quantity";
import { cellOf, isPointed, sourcesOf, statesInSight } from "../scene/focus";
import type { Scene } from "../scene/scene";
import type { Value } from "../scene/value";
import type { Actions, Drawing, View } from "../scene/view";
import { clamp } from "../state/numbers";
import { choice, iconButton } from "../ui/widgets";
import { count } from "../words/count";
import { box, fitted, horizontal, inFull, text } from "./ink";

const PAGE = 8;
/** Every fight in the judge's range has at most this many states. */
const MOST_COLUMNS = 21;

const STEPS = new Map([
  ["ArrowUp", [-1, 0]],
  ["ArrowDown", [1, 0]],
  ["ArrowLeft", [0, -1]],
  ["ArrowRight", [0, 1]],
]);

export interface Column {
  name: string;
  detail: string;
  /** Absent for `ans`. */
  state?: number;
  colour: string;
  quantity(turn: number): Quantity;
}

export function columnsOf(scene: Scene, states: number[]): Column[] {
  const { game, palette } = scene;
  const columns = states.map((state): Column => {
    const { name, detail } = game.state(state);
    return {
      name,
      detail,
      state,
      colour: palette[scene.states.toneOf(state)],
      quantity: (turn) => cellOf(scene, turn, state),
    };
  });
  const ans: Column = {
    name: "ans",
    detail: "",
    colour: palette.a,
    quantity: (turn) => percentage(chanceOf(turn, oneState(game.winning ?? 0))),
  };
  return scene.editorial ? [...columns, ans] : columns;
}

function sequence(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, i) => from + i);
}

/** A page starts with the last row of the page before, so a cell's sources are always in sight. */
function rowsOf({ turn, reach }: Scene): number[] {
  if (reach.to - reach.from <= PAGE + 4) return sequence(reach.from, reach.to);
  const first = reach.from + Math.max(0, Math.ceil((turn - reach.from) / PAGE) - 1) * PAGE;
  return sequence(first, Math.min(reach.to, first + PAGE));
}

function pageWidth({ about, number }: Scene, width: number): number {
  return about.states <= MOST_COLUMNS
    ? MOST_COLUMNS
    : Math.max(3, Math.floor((width - 60) / (number === "exact" ? 150 : 90)));
}

function asHtml(scene: Scene, actions: Actions, width: number): TemplateResult {
  const { words, game, about, reach } = scene;
  const states = statesInSight(scene, pageWidth(scene, width), actions.paging.columns);
  const [columns, rows] = [columnsOf(scene, states), rowsOf(scene)];
  const sources = sourcesOf(scene);
  const focusable = states.find((state) => state === scene.selected) ?? states[0] ?? 0;
  const isLit = ({ state }: Column): boolean => state !== undefined && isPointed(scene, oneState(state));
  const heading = (column: Column): TemplateResult => html`<th scope="col" class=${isLit(column) ? "lit" : nothing}>
    ${column.name}<small>${column.detail}</small><svg aria-hidden="true">${svg`<rect width="100%" height="3" fill=${column.colour}/>`}</svg></th>`;
  const cell = (turn: number, column: Column): TemplateResult => {
    const value = scene.numbers.value(column.quantity(turn));
    const places = column.state === undefined ? undefined : oneState(column.state);
    const tip = (now: Scene): string => {
      const shown = now.numbers.value(column.quantity(turn));
      return `${words.afterTurn(turn)}\n${column.name} ${column.detail}: ${scene.editorial ? shown?.text : inFull(shown)}`;
    };
    const { state } = column;
    const chosen = turn === scene.turn && state !== undefined && state === scene.selected;
    const source = turn === scene.turn - 1 && sources.some(({ from }) => from === state);
    const content =
      state === undefined || value?.status === "hidden"
        ? (value?.text ?? "…")
        : html`<button type="button" tabindex=${turn === scene.turn && state === focusable ? 0 : -1} aria-pressed=${chosen} @click=${() => actions.select(turn, state)}>${value?.text ?? "…"}</button>`;
    return html`<td class="${value?.zero || value?.status === "hidden" ? "zero" : ""} ${isLit(column) ? "lit" : ""} ${source ? "source" : ""}"
      @pointermove=${(event: PointerEvent) => actions.point({ places, tip }, event)}>${content}</td>`;
  };
  const walk = (event: KeyboardEvent): void => {
    const [down, right] = STEPS.get(event.key) ?? [];
    if (down === undefined || right === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    actions.select(scene.turn + down, clamp(focusable + right, 0, about.states - 1));
    const table = event.currentTarget as Element;
    queueMicrotask(() => table.querySelector<HTMLElement>('[tabindex="0"]')?.focus());
  };
  const turnPage = (by: number) => (): void => {
    actions.paging.columns += by;
    actions.redraw();
  };
  const [first, last] = [rows[0] ?? 0, rows.at(-1) ?? 0];
  return html`<div class="scroller" @keydown=${walk} @pointerleave=${() => actions.point(undefined)}>
      <table aria-label=${words.table.title}>
        <thead><tr><th scope="col">${words.turn}<small>t</small></th>
          ${game.numbersRowsFromOne ? html`<th scope="col" class="aside">i<small>t + 1</small></th>` : nothing}${columns.map(heading)}</tr></thead>
        <tbody>${rows.map(
          (turn) => html`<tr aria-current=${turn === scene.turn ? "true" : nothing}><th scope="row">${count(turn)}</th>
          ${game.numbersRowsFromOne ? html`<td class="aside">${count(turn + 1)}</td>` : nothing}${columns.map((column) => cell(turn, column))}</tr>`,
        )}</tbody>
      </table>
    </div>
    <div class="under">
      <p class="note">${scene.editorial ? words.table.editorialNote : `${game.stateKey ?? ""} ${words.table.hint}`}</p>
      ${states.length < about.states ? [iconButton("left", words.table.left, turnPage(-1), states[0] === 0), iconButton("right", words.table.right, turnPage(1), states.at(-1) === about.states - 1)] : nothing}
      ${first > reach.from || last < reach.to ? [iconButton("up", words.table.earlier, () => actions.seek(first), first === reach.from), iconButton("down", words.table.later, () => actions.seek(last + 1), last === reach.to)] : nothing}
    </div>`;
}

function draw(scene: Scene, width: number): Drawing {
  const { palette, words } = scene;
  const [columns, rows] = [
    columnsOf(scene, statesInSight(scene, Math.floor((width - 50) / 76) - Number(scene.editorial))),
    rowsOf(scene),
  ];
  const step = (width - 50) / columns.length;
  const x = (column: number): number => 50 + (column + 1) * step - 8;
  const y = (row: number): number => 56 + row * 24;
  const style = { fill: palette.ink, anchor: "end" } as const;
  const cells = rows.map((turn) => columns.map((column) => scene.numbers.value(column.quantity(turn))));
  const written = (value: Value | undefined): string => fitted(value, step - 10);
  return {
    height: y(rows.length) - 8,
    alt: `${words.table.title}. ${rows.map((turn, row) => `${words.afterTurn(turn)}: ${cells[row]?.map(written).join(", ")}`).join("; ")}.`,
    body: svg`${text(42, 12, words.turn, { ...style, bold: true })}${horizontal(41, 0, width, palette.line)}
      ${columns.map(({ name, detail, colour }, i) => svg`${text(x(i), 12, name, { ...style, bold: true })}${text(x(i), 28, detail, { ...style, fill: palette.muted, size: 11 })}${box(x(i) - step + 14, 39, step - 10, 3, colour)}`)}
      ${rows.map(
        (
          turn,
          row,
        ) => svg`${turn === scene.turn ? box(0, y(row) - 12, width, 24, palette.panel, 3) : nothing}${text(42, y(row), count(turn), { ...style, bold: true })}
        ${cells[row]?.map((it, i) => text(x(i), y(row), written(it), { ...style, fill: it?.zero ? palette.muted : palette.ink }))}`,
      )}`,
  };
}

function tools(scene: Scene, { choose }: Actions): TemplateResult {
  if (scene.game.winning === undefined) return html``;
  const { form, distribution, editorial } = scene.words.table;
  return choice(form, { distribution, editorial }, scene.editorial ? "editorial" : "distribution", (it) =>
    choose({ form: it }),
  );
}

export const table: View = { title: ({ words }) => words.table.title, draw, html: asHtml, tools };
