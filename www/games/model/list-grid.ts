// A parameter that is a list of lists, edited as a grid. Its text stays the one source, so a wrong cell is kept as typed.

import { max, range } from "d3-array";
import { html, type TemplateResult } from "lit/html.js";
import { CellGrid } from "../../ui/cell-grid";
import type { Cell } from "../../ui/cursor";
import type { Words } from "../../words";

const MOST_COLUMNS = 12;
const VISIBLE = 12;

/** The cells of a value such as `[[1/2, 1/2], [0, 1]]`. There are none if it is anything else, or too wide for a grid. */
export function rowsIn(value: string): string[][] | undefined {
  const inner = /^\s*\[(.*)\]\s*$/.exec(value)?.[1] ?? "";
  const found = [...inner.matchAll(/\s*\[((?:"[^"]*"|[^"[\]])*)\]\s*(?:,\s*|$)/gy)];
  const isWhole = found.length > 0 && found.map(([whole]) => whole).join("") === inner;
  const rows = found.map(
    ([, items = ""]) => items.match(/(?:"[^"]*"|[^,"])+/g)?.map((it) => it.trim().replace(/^"(.*)"$/, "$1")) ?? [],
  );
  const isPlain = !/\bfor\b|\(/.test(inner.replace(/"[^"]*"/g, ""));
  return isWhole && isPlain && rows.every((row) => row.length <= MOST_COLUMNS) ? rows : undefined;
}

/** Empty cells at a row's end are no items. A cell that could be read as none or as several is quoted, and so seen as wrong. */
export function listOf(rows: string[][]): string {
  const item = (cell: string): string =>
    /^\s*$|[,[\]()#"]|\bfor\b/.test(cell) ? `"${cell.replaceAll('"', "'")}"` : cell;
  const list = (row: string[]): string =>
    `[${row
      .slice(0, row.findLastIndex(Boolean) + 1)
      .map(item)
      .join(", ")}]`;
  return `[${rows.map(list).join(", ")}]`;
}

/** Rows with a block written into them from a cell on. */
export function withBlock(rows: string[][], { row, column }: Cell, block: string[][]): string[][] {
  return range(Math.max(rows.length, row + block.length)).map((i) => {
    const [own = [], written = []] = [rows[i], block[i - row]];
    const length = Math.max(own.length, written.length && column + written.length);
    return range(length).map((j) => written[j - column] ?? own[j] ?? "");
  });
}

export interface ListContent {
  name: string;
  rows: string[][];
  /** The model's own, if it has such a list. */
  usual?: string[][];
  /** For the rows and the columns of a square. */
  names?: string[];
  isInvalid: boolean;
  words: Words;
  type(cell: Cell, value: string): void;
  paste(cell: Cell, event: ClipboardEvent): void;
  editAsText(): void;
  redraw(): void;
}

export class ListGrid {
  readonly #grid = new CellGrid(VISIBLE);
  /** The cell in hand as it is typed, with the spaces that a list's text doesn't keep. */
  #typed?: Cell & { text: string };
  /** It doesn't narrow while a row's last cell is retyped. */
  #columns = 0;

  render(content: ListContent): TemplateResult {
    const { name, rows, usual, words, redraw } = content;
    const say = words.model.grids;
    const { cursor } = this.#grid;
    if (cursor.count !== rows.length) {
      cursor.count = rows.length;
      cursor.show(0);
    }
    const typed =
      this.#typed && (rows[this.#typed.row]?.[this.#typed.column] ?? "").trim() === this.#typed.text.trim()
        ? this.#typed
        : undefined;
    const columns = Math.max(max(rows, ({ length }) => length) ?? 0, typed ? this.#columns : 1);
    this.#columns = columns;
    const names = content.names?.length === columns && rows.length === columns ? content.names : undefined;
    const heading = (at: number): string => names?.[at] ?? String(at + 1);
    const grid = this.#grid.render({
      className: "",
      label: name,
      description: say.keys,
      columns,
      rowHeight: 2.1,
      headingWidth: Math.min(
        6,
        1 + 0.65 * (max(range(rows.length), (it) => heading(it).replace(/[^ -~]/g, "..").length) ?? 1),
      ),
      head: html`<div class="grid-row grid-head" aria-hidden="true"><span></span>${range(columns).map((it) => html`<span>${heading(it)}</span>`)}</div>`,
      row: (row) => ({
        heading: heading(row),
        cells: range(columns).map((column) => {
          const text = rows[row]?.[column] ?? "";
          const isChanged = usual !== undefined && text !== (usual[row]?.[column] ?? "");
          return {
            text: typed?.row === row && typed.column === column ? typed.text : text,
            label: `${name}[${heading(row)}][${heading(column)}]`,
            className: isChanged ? "changed" : "",
            isInvalid: content.isInvalid && isChanged,
          };
        }),
      }),
      type: (cell, text) => {
        this.#typed = { ...cell, text };
        content.type(cell, listOf(withBlock(rows, cell, [[text.trim()]])));
        redraw();
      },
      paste: content.paste,
      leave: () => cursor.scroller?.closest(".list-grid")?.querySelector("button")?.focus(),
      redraw,
    });
    return html`<div class="list-grid">
      <p><span>${name}</span><button type="button" aria-label="${say.asText}: ${name}" @click=${content.editAsText}>${say.asText}</button></p>
      <div>${grid}</div>
    </div>`;
  }
}
