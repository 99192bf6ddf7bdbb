// The DP table: the page of rows and columns around the current turn.

import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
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

function isLit(scene: Scene, { state }: Column): boolean {
  return state !== undefined && isPointed(scene, oneState(state));
}

function heading(scene: Scene, column: Column): TemplateResult {
  return html`<th scope="col" class=${isLit(scene, column) ? "lit" : nothing}>
    ${column.name}<small>${column.detail}</small>
    <svg aria-hidden="true">${svg`<rect width="100%" height="3" fill=${column.colour}/>`}</svg>
  </th>`;
}

/** `focusable` is the state whose cell, in the current row, Tab reaches. */
function cell(scene: Scene, actions: Actions, turn: number, column: Column, focusable: number): TemplateResult {
  const { state } = column;
  const value = scene.numbers.value(column.quantity(turn));
  const tip = (now: Scene): string => {
    const shown = now.numbers.value(column.quantity(turn));
    return `${now.words.afterTurn(turn)}\n${column.name} ${column.detail}: ${now.editorial ? shown?.text : inFull(shown)}`;
  };
  const point = (event: PointerEvent): void =>
    actions.point({ places: state === undefined ? undefined : oneState(state), tip }, event);
  const current = turn === scene.turn;
  const hidden = value?.status === "hidden";
  const written = value?.text ?? "…";
  const content =
    state === undefined || hidden
      ? written
      : html`<button type="button" tabindex=${current && state === focusable ? 0 : -1}
          aria-pressed=${current && state === scene.selected} @click=${() => actions.select(turn, state)}>${written}</button>`;
  const isSource = turn === scene.turn - 1 && sourcesOf(scene).some(({ from }) => from === state);
  const marks = [(value?.zero || hidden) && "zero", isLit(scene, column) && "lit", isSource && "source"];
  return html`<td class=${marks.filter(Boolean).join(" ")} @pointermove=${point}>${content}</td>`;
}

function pagers({ words, about, reach }: Scene, actions: Actions, states: number[], rows: number[]): TemplateResult {
  const say = words.table;
  const first = rows[0] ?? 0;
  const last = rows.at(-1) ?? 0;
  const turnPage = (by: number) => (): void => {
    actions.paging.columns += by;
    actions.redraw();
  };
  const sideways = [
    iconButton("left", say.left, turnPage(-1), states[0] === 0),
    iconButton("right", say.right, turnPage(1), states.at(-1) === about.states - 1),
  ];
  const upAndDown = [
    iconButton("up", say.earlier, () => actions.seek(first), first === reach.from),
    iconButton("down", say.later, () => actions.seek(last + 1), last === reach.to),
  ];
  return html`${states.length < about.states ? sideways : nothing}
    ${first > reach.from || last < reach.to ? upAndDown : nothing}`;
}

function asHtml(scene: Scene, actions: Actions, width: number): TemplateResult {
  const { words, game, about } = scene;
  const states = statesInSight(scene, pageWidth(scene, width), actions.paging.columns);
  const columns = columnsOf(scene, states);
  const rows = rowsOf(scene);
  const focusable = states.find((state) => state === scene.selected) ?? states[0] ?? 0;
  const walk = (event: KeyboardEvent): void => {
    const [down, right] = STEPS.get(event.key) ?? [];
    if (down === undefined || right === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    actions.select(scene.turn + down, clamp(focusable + right, 0, about.states - 1));
    const table = event.currentTarget as Element;
    queueMicrotask(() => table.querySelector<HTMLElement>('[tabindex="0"]')?.focus());
  };
  const row = (turn: number): TemplateResult => html`<tr aria-current=${turn === scene.turn ? "true" : nothing}>
    <th scope="row">${count(turn)}</th>
    ${game.numbersRowsFromOne ? html`<td class="aside">${count(turn + 1)}</td>` : nothing}
    ${columns.map((column) => cell(scene, actions, turn, column, focusable))}
  </tr>`;
  return html`<div class="scroller" @keydown=${walk} @pointerleave=${() => actions.point(undefined)}>
      <table aria-label=${words.table.title}>
        <thead><tr>
          <th scope="col">${words.turn}<small>t</small></th>
          ${game.numbersRowsFromOne ? html`<th scope="col" class="aside">i<small>t + 1</small></th>` : nothing}
          ${columns.map((column) => heading(scene, column))}
        </tr></thead>
        <tbody>${rows.map(row)}</tbody>
      </table>
    </div>
    <div class="under">
      <p class="note">${scene.editorial ? words.table.editorialNote : `${game.stateKey ?? ""} ${words.table.hint}`}</p>
      ${pagers(scene, actions, states, rows)}
    </div>`;
}

function draw(scene: Scene, width: number): Drawing {
  const { palette, words } = scene;
  const columns = columnsOf(scene, statesInSight(scene, Math.floor((width - 50) / 76) - Number(scene.editorial)));
  const rows = rowsOf(scene);
  const step = (width - 50) / columns.length;
  const x = (column: number): number => 50 + (column + 1) * step - 8;
  const y = (row: number): number => 56 + row * 24;
  const style = { fill: palette.ink, anchor: "end" } as const;
  const cells = rows.map((turn) => columns.map((column) => scene.numbers.value(column.quantity(turn))));
  const written = (value: Value | undefined): string => fitted(value, step - 10);
  const drawHeading = ({ name, detail, colour }: Column, i: number): SVGTemplateResult =>
    svg`${text(x(i), 12, name, { ...style, bold: true })}
      ${text(x(i), 28, detail, { ...style, fill: palette.muted, size: 11 })}
      ${box(x(i) - step + 14, 39, step - 10, 3, colour)}`;
  const drawRow = (turn: number, row: number): SVGTemplateResult =>
    svg`${turn === scene.turn ? box(0, y(row) - 12, width, 24, palette.panel, 3) : nothing}
      ${text(42, y(row), count(turn), { ...style, bold: true })}
      ${cells[row]?.map((it, i) => text(x(i), y(row), written(it), { ...style, fill: it?.zero ? palette.muted : palette.ink }))}`;
  const spoken = rows.map((turn, row) => `${words.afterTurn(turn)}: ${cells[row]?.map(written).join(", ")}`);
  return {
    height: y(rows.length) - 8,
    alt: `${words.table.title}. ${spoken.join("; ")}.`,
    body: svg`${text(42, 12, words.turn, { ...style, bold: true })}${horizontal(41, 0, width, palette.line)}
      ${columns.map(drawHeading)}${rows.map(drawRow)}`,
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
