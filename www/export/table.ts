// The whole DP table as CSV, JSON, Markdown or LaTeX.
import type { Run } from "../engine/run";
import { type Pacing, paced } from "../engine/slices";
import type { Scene } from "../figure/scene";
import { type Column, columnsOf } from "../views/table";
import { escapeMarkdown } from "./snippets";
import { inStudio, type Subject } from "./studio";

export const MOST_CELLS = 1_000_000;
const MOST_CHARACTERS = 128 << 20;

export class TableTooLarge extends Error {}

interface Table {
  scene: Scene;
  /** Untranslated, for programs. */
  ids: string[];
  /** For people. */
  headings: string[];
  /** Each starts with its turn. */
  rows: string[][];
}

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
function csvCell(text: string): string {
  const safe = /^[=+\-@\t\r]/.test(text) && !/^-?\d+$/.test(text) ? `'${text}` : text;
  return /[",\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

function latexText(text: string): string {
  const named: Record<string, string> = {
    "\\": "\\textbackslash{}",
    "^": "\\^{}",
    "~": "\\~{}",
    "−": "$-$",
    "<": "$<$",
    ">": "$>$",
  };
  return text.replace(/[\\^~−<>#$%&_{}]/g, (c) => named[c] ?? `\\${c}`);
}

function latexValue(text: string): string {
  return `$${text.replace(/^(\d+)\/(\d+)$/, "\\frac{$1}{$2}").replace(/e(-?\d+)$/, " \\times 10^{$1}")}$`;
}

const WRITERS = {
  csv: ({ ids, rows }: Table): string =>
    [["turn", ...ids].map(csvCell), ...rows].map((row) => `${row.join(",")}\n`).join(""),
  json({ scene: { settings, number, editorial }, ids, rows }: Table): string {
    const cells = (row: string[]): (string | number)[] =>
      row.slice(1).map((cell) => (number === "float" ? Number(cell) : cell));
    const modulus = number === "mod" ? Number(settings.modulus ?? 998244353) : undefined;
    const head = {
      problem: settings.problem,
      number,
      modulus,
      form: editorial ? "editorial" : "distribution",
      firstTurn: Number(rows[0]?.[0]),
      states: ids,
    };
    return `${JSON.stringify(head).slice(0, -1)},"rows":[\n${rows.map((row) => JSON.stringify(cells(row))).join(",\n")}\n]}\n`;
  },
  md: ({ headings, rows }: Table): string =>
    [headings.map(escapeMarkdown), headings.map(() => "--:"), ...rows]
      .map((row) => `| ${row.join(" | ")} |\n`)
      .join(""),
  tex: ({ headings, rows }: Table): string =>
    [
      `\\begin{tabular}{r|${"r".repeat(headings.length - 1)}}`,
      `${headings.map(latexText).join(" & ")} \\\\ \\hline`,
      ...rows.map((row) => `${row.map(latexValue).join(" & ")} \\\\`),
      "\\end{tabular}\n",
    ].join("\n"),
};

export type TableFormat = keyof typeof WRITERS;

async function rowsOf(
  scene: Scene,
  run: Run,
  columns: Column[],
  last: number,
  forPeople: boolean,
  pacing: Pacing,
): Promise<string[][]> {
  const { number, reach } = scene;
  const rows: string[][] = [];
  let [row, characters] = [[String(reach.from)], 0];
  return paced(() => {
    const turn = reach.from + rows.length;
    const column = columns[row.length - 1];
    if (turn > last) return rows;
    const shown = column && run.value(column.quantity(turn), number, true);
    if (shown === undefined) {
      rows.push(row);
      row = [String(turn + 1)];
    } else if (typeof shown !== "number") {
      row.push(number !== "float" ? shown.text : forPeople ? shown.decimal : String(shown.size));
      characters += shown.text.length;
      if (characters > MOST_CHARACTERS) throw new TableTooLarge();
    }
    return rows.length / (last - reach.from + 1);
  }, pacing);
}

/** Every row that the turn control reaches, in the figure's number system and form. */
export function writeTable(subject: Subject, format: TableFormat, pacing: Pacing): Promise<string> {
  return inStudio(subject, pacing.signal, async (studio) => {
    const scene = await studio.shoot((it) => it);
    const { run, about, reach, words } = scene;
    const last = Math.min(reach.to, scene.revealed);
    if (about.states * (last - reach.from + 1) > MOST_CELLS) throw new TableTooLarge();
    run.check(last, scene.number);
    const columns = columnsOf(scene, [...Array(about.states).keys()]);
    const ids = run.stateIds();
    return WRITERS[format]({
      scene,
      ids: columns.map(({ name }, state) => ids[state] ?? name),
      headings: [words.turn, ...columns.map(({ name, detail }) => `${name} ${detail}`.trim())],
      rows: await rowsOf(scene, run, columns, last, format === "md" || format === "tex", pacing),
    });
  });
}
