// The whole DP table as CSV, JSON, Markdown or LaTeX.

import { done, type Pacing, paced, pending } from "../engine/slices";
import { headingOf, type Scene } from "../scene/scene";
import type { Value } from "../scene/value";
import type { Range } from "../state/figure";
import { type Column, columnsOf, endingOf, keyOf } from "../views/columns";
import { latexTable } from "./latex";
import { type Subject, withOffscreen } from "./offscreen";
import { escapeMarkdown } from "./snippets";

export const MOST_CELLS = 1_000_000;
const MOST_CHARACTERS = 128 << 20;

export class TableTooLarge extends Error {}

interface Table {
  scene: Scene;
  /** Untranslated, for programs. */
  ids: string[];
  /** For people, each in its parts. */
  headings: string[][];
  /** The title, the input and how to read the cells, a line each. */
  heading: [title: string, input: string, key: string];
  /** By column, with null for a state in play. */
  endings: (string | null)[];
  /** Each starts with its turn. */
  rows: string[][];
}

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
function csvCell(text: string): string {
  const safe = /^[=+\-@\t\r]/.test(text) && !/^-?\d+$/.test(text) ? `'${text}` : text;
  return /[",\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

const WRITERS = {
  csv({ ids, rows }: Table): string {
    // Excel reads a file as UTF-8 only if it starts with a byte order mark. One in ASCII is spared it.
    const mark = ids.some((id) => /[^ -~]/.test(id)) ? "\ufeff" : "";
    return mark + [["turn", ...ids].map(csvCell), ...rows].map((row) => `${row.join(",")}\n`).join("");
  },
  json({ scene: { input, about, number, editorial }, ids, heading, endings, rows }: Table): string {
    const [title, summary, key] = heading;
    const cells = (row: string[]): (string | number)[] =>
      row.slice(1).map((cell) => (number === "float" ? Number(cell) : cell));
    const modulus = number === "mod" ? about.modulus : undefined;
    const head = {
      problem: input.problem,
      number,
      modulus,
      form: editorial ? "editorial" : "distribution",
      firstTurn: Number(rows[0]?.[0]),
      states: ids,
      title,
      summary,
      key,
      endings,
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

function rowsOf(
  scene: Scene,
  columns: Column[],
  turns: Range,
  forPeople: boolean,
  pacing: Pacing,
): Promise<string[][]> {
  const written = ({ text, decimal, size }: Value): string => {
    if (scene.number !== "float") return text;
    return forPeople ? decimal : String(size);
  };
  const rows: string[][] = [];
  let cells: string[] = [];
  let characters = 0;
  return paced(() => {
    const turn = turns.from + rows.length;
    if (turn > turns.to) return done(rows);
    const reply = scene.numbers.whole((columns[cells.length] as Column).quantity(turn));
    if (reply.status === "done") {
      cells.push(written(reply.value));
      characters += reply.value.text.length;
      if (characters > MOST_CHARACTERS) throw new TableTooLarge();
    }
    if (cells.length === columns.length) {
      rows.push([String(turn), ...cells]);
      cells = [];
    }
    return pending(rows.length / (turns.to - turns.from + 1));
  }, pacing);
}

/** Every row that the turn control reaches, or that a zoom has in sight, in the figure's number system and form. */
export function writeTable(subject: Subject, format: TableFormat, pacing: Pacing): Promise<string> {
  return withOffscreen(subject, pacing.signal, async (figure) => {
    const scene = await figure.draw((it) => it);
    const { facts, about, numbers, words } = scene;
    const { from, to } = scene.display.zoom ? scene.range : scene.reach;
    const turns = { from, to: Math.min(to, numbers.revealed) };
    if (about.states * (turns.to - from + 1) > MOST_CELLS) throw new TableTooLarge();
    const limit = numbers.limit(turns.to, scene.number);
    if (limit) throw limit;
    const columns = columnsOf(scene, [...Array(about.states).keys()]);
    const ids = facts.stateIds();
    return WRITERS[format]({
      scene,
      ids: columns.map(({ name }, state) => ids[state] ?? name),
      heading: [...headingOf(scene), keyOf(scene)],
      endings: columns.map(({ state }) => (state === undefined ? undefined : scene.states.endingOf(state)) ?? null),
      headings: [
        [words.turn],
        ...columns.map((it) => [it.name, it.detail, endingOf(scene, it)].flatMap((part) => part || [])),
      ],
      rows: await rowsOf(scene, columns, turns, format === "md" || format === "tex", pacing),
    });
  });
}
