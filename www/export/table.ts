// The whole DP table, or the model's own table that is on show, as CSV, JSON, Markdown or LaTeX.

import type { Quantity, TableOutline } from "../engine/contract";
import { attempt, InputError } from "../engine/error";
import { done, type Pacing, paced, pending } from "../engine/slices";
import { headingOf, type Scene } from "../scene/scene";
import type { Value } from "../scene/value";
import { columnsOf, endingOf, keyOf } from "../views/columns";
import { residuesRemark } from "../views/remarks";
import { sheetOf } from "./cells";
import { latexTable } from "./latex";
import { type Subject, withOffscreen } from "./offscreen";
import { escapeMarkdown } from "./snippets";

export const MOST_CELLS = 1_000_000;
const MOST_CHARACTERS = 128 << 20;

export class TableTooLarge extends Error {}

interface Table {
  scene: Scene;
  /** Untranslated, for programs: what the rows are, and each column. */
  corner: string;
  ids: string[];
  /** For people, each in its parts. */
  headings: string[][];
  /** The title, the input and how to read the cells, a line each. */
  heading: [title: string, input: string, key: string];
  /** By column, with null for a state in play. */
  endings: (string | null)[];
  /** Each starts with its turn or its indices. */
  rows: string[][];
}

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
function csvCell(text: string): string {
  const safe = /^[=+\-@\t\r]/.test(text) && !/^-?\d+$/.test(text) ? `'${text}` : text;
  return /[",\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

const WRITERS = {
  csv({ corner, ids, rows }: Table): string {
    // Excel reads a file as UTF-8 only if it starts with a byte order mark. One in ASCII is spared it.
    const mark = [corner, ...ids].some((id) => /[^ -~]/.test(id)) ? "\ufeff" : "";
    return (
      mark +
      [[corner, ...ids].map(csvCell), ...rows.map((row) => row.with(0, csvCell(row[0] ?? "")))]
        .map((row) => `${row.join(",")}\n`)
        .join("")
    );
  },
  json({ scene: { input, about, number, editorial, table }, corner, ids, heading, endings, rows }: Table): string {
    const [title, summary, key] = heading;
    const cells = (row: string[]): (string | number | null)[] =>
      row.slice(1).map((cell) => (cell === "" ? null : number === "float" ? Number(cell) : cell));
    const modulus = number === "mod" ? about.modulus : undefined;
    const layout = table
      ? { form: "table", indices: corner, labels: rows.map(([label]) => label), columns: ids }
      : { form: editorial ? "editorial" : "distribution", firstTurn: Number(rows[0]?.[0]), states: ids };
    const head = {
      problem: input.problem,
      number,
      modulus,
      ...layout,
      title,
      summary,
      key,
      endings: table ? undefined : endings,
    };
    return `${JSON.stringify(head).slice(0, -1)},"rows":[\n${rows.map((row) => JSON.stringify(cells(row))).join(",\n")}\n]}\n`;
  },
  md({ heading: [title, input, key], headings, rows }: Table): string {
    const names = headings.map((parts) => escapeMarkdown(parts.join(" ")));
    const table = [names, headings.map(() => "--:"), ...rows].map((row) => `| ${row.join(" | ")} |\n`);
    return `**${escapeMarkdown(title).trim()}** ${escapeMarkdown(input)}\n\n${table.join("")}\n${escapeMarkdown(key)}\n`;
  },
  tex: ({ heading, headings, rows }: Table): string => latexTable(heading, headings, rows),
};

export type TableFormat = keyof typeof WRITERS;

/** A row's label, and what stands in one of its columns, if anything does. */
interface Grid {
  rows: number;
  columns: number;
  label(row: number): string;
  at(row: number, column: number): Quantity | undefined;
}

function rowsOf(scene: Scene, grid: Grid, format: TableFormat, pacing: Pacing): Promise<string[][]> {
  const written = ({ text, decimal, size, status }: Value): string => {
    if (scene.number !== "float" || status === "hidden") return text;
    return format === "md" || format === "tex" ? decimal : String(size);
  };
  const rows: string[][] = [];
  let cells: string[] = [];
  let characters = 0;
  return paced(() => {
    if (rows.length === grid.rows || grid.columns === 0) return done(rows);
    const quantity = grid.at(rows.length, cells.length);
    const reply = quantity && attempt(() => scene.numbers.whole(quantity));
    // A table's cell that is an error has no value, and the others still have theirs.
    if (reply instanceof InputError && !["bad-value", "cycle"].includes(reply.code)) throw reply;
    if (!reply || reply instanceof InputError) cells.push("");
    else if (reply.status === "done") {
      cells.push(written(reply.value));
      characters += reply.value.text.length;
      if (characters > MOST_CHARACTERS) throw new TableTooLarge();
    }
    if (cells.length === grid.columns) {
      rows.push([grid.label(rows.length), ...cells]);
      cells = [];
    }
    return pending(rows.length / grid.rows);
  }, pacing);
}

async function writeCells(scene: Scene, table: TableOutline, format: TableFormat, pacing: Pacing): Promise<string> {
  const sheet = sheetOf(scene, table, MOST_CELLS);
  if (!sheet) throw new TableTooLarge();
  const { corner, columns, rows } = sheet;
  const at = (row: number, column: number): Quantity | undefined => {
    const cell = rows[row]?.cells[column];
    return cell && { of: "cell", cell };
  };
  const grid = { rows: rows.length, columns: columns.length, label: (row: number) => rows[row]?.label ?? "", at };
  const captions = scene.facts.outline.tables.filter(
    ({ name, caption }) => caption && (name === table.name || columns.includes(name)),
  );
  const key = [...captions.map(({ name, caption }) => `${name}: ${caption}.`), residuesRemark(scene)].join(" ").trim();
  return WRITERS[format]({
    scene,
    corner,
    ids: columns,
    heading: [...headingOf(scene), key],
    endings: [],
    headings: [corner, ...columns].map((it) => [it]),
    rows: await rowsOf(scene, grid, format, pacing),
  });
}

/** Every row that the turn control reaches, or that a zoom has in sight, in the figure's number system and form. */
export function writeTable(subject: Subject, format: TableFormat, pacing: Pacing): Promise<string> {
  return withOffscreen(subject, pacing.signal, async (figure) => {
    const shown = await figure.draw((it) => it);
    const showsCells = shown.about.hasTables && (shown.lineup.drawable.includes("values") || shown.about.states === 0);
    if (shown.table && showsCells) return writeCells(shown, shown.table, format, pacing);
    const scene = shown.about.states > 0 ? shown : await figure.draw((it) => it, { views: ["table"] });
    const { facts, about, numbers, words } = scene;
    const { from, to } = scene.display.zoom ? scene.range : scene.reach;
    const turns = { from, to: Math.min(to, numbers.revealed) };
    if (about.states * (turns.to - from + 1) > MOST_CELLS) throw new TableTooLarge();
    const limit = numbers.limit(turns.to, scene.number);
    if (limit) throw limit;
    const columns = columnsOf(scene, [...Array(about.states).keys()]);
    const ids = facts.stateIds();
    const grid: Grid = {
      rows: turns.to - from + 1,
      columns: columns.length,
      label: (row) => String(from + row),
      at: (row, column) => columns[column]?.quantity(from + row),
    };
    return WRITERS[format]({
      scene: { ...scene, table: undefined },
      corner: "turn",
      ids: columns.map(({ name }, state) => ids[state] ?? name),
      heading: [...headingOf(scene), keyOf(scene)],
      endings: columns.map(({ state }) => (state === undefined ? undefined : scene.states.endingOf(state)) ?? null),
      headings: [
        [words.turn],
        ...columns.map((it) => [it.name, it.detail, endingOf(scene, it)].flatMap((part) => part || [])),
      ],
      rows: await rowsOf(scene, grid, format, pacing),
    });
  });
}
