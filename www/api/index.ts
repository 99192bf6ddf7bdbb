// The functions that public.d.ts declares.
import { attempt, InputError, refusal, withoutLine } from "../engine/error";
import { isLoaded, load } from "../engine/load";
import { asCell, type Written, withSource } from "../engine/source";
import type * as Public from "./public";
import { ModelRun, MukjjippaRun, VampirosRun } from "./run";

export const init: typeof Public.init = load;

function written(problem: string, input: Written["input"], options: Record<string, unknown>): Written {
  if (!isLoaded()) throw refusal("not-ready", "init", "await init() before any other call");
  const text = (value: unknown): string | undefined => (value === undefined ? undefined : String(value));
  return { problem, input, sides: text(options.sides), turns: text(options.turns), modulus: text(options.modulus) };
}

/** Arguments are written as judge text, so that one reader checks every input. */
function fromArguments<T>(create: () => T): T {
  const run = attempt(create);
  if (run instanceof InputError) throw withoutLine(run);
  return run;
}

function cell(value: unknown): string {
  return asCell(String(value ?? ""));
}

export const judge: typeof Public.judge = (problem, input, { sides, modulus } = {}) => {
  if (typeof input !== "string" && !(ArrayBuffer.isView(input) && input.BYTES_PER_ELEMENT === 1)) {
    throw refusal("bad-argument", "input", "must be a string or a Uint8Array");
  }
  return withSource(written(String(problem), input, { sides, modulus }), (source, { cases }) =>
    Array.from({ length: cases }, (_, index) => `${source.judge(index + 1)}\n`).join(""),
  );
};

function rowsOf(rows: Public.MukjjippaInput["a"], name: string): string[] {
  if (!Array.isArray(rows) || rows.length === 0)
    throw refusal("row-count", name, "must be an array with a row for each turn");
  return Array.from(rows, (row: Public.Weight[] | undefined, index) => {
    if (typeof row !== "object" || row?.length !== 3)
      throw refusal("row-width", name, `turn ${index + 1} must have three weights`);
    return `${cell(row[0])} ${cell(row[1])} ${cell(row[2])}`;
  });
}

export const mukjjippa: typeof Public.mukjjippa = (input) => {
  const [a, b] = [rowsOf(input?.a, "a"), rowsOf(input?.b, "b")];
  if (a.length !== b.length) throw refusal("row-count", "b", `has ${b.length} turns, but a has ${a.length}`);
  const text = `${a.length}\n${a.join("\n")}\n${b.join("\n")}`;
  return fromArguments(() => new MukjjippaRun(written("mukjjippa", text, { modulus: input.modulus })));
};

export const vampiros: typeof Public.vampiros = (input) => {
  const { ev1, ev2, at, d, ...options } = input ?? {};
  // In judge text, four zeros would close the input.
  if (ev1 === 0) throw refusal("out-of-range", "ev1", "must be a whole number from 1 to 1,000,000,000, not 0");
  return fromArguments(() => new VampirosRun(written("vampiros", [ev1, ev2, at, d].map(cell).join(" "), options)));
};

function parameter(value: Public.Parameter): string {
  return Array.isArray(value) ? `[${value.map(parameter).join(", ")}]` : String(value);
}

export const model: typeof Public.model = (source, params = {}, { turns, modulus } = {}) => {
  if (typeof source !== "string") throw refusal("bad-argument", "source", "must be a string");
  const input = Object.entries(params)
    .map(([name, value]) => `${name} = ${parameter(value)}`)
    .join("\n");
  return new ModelRun({ ...written("model", input, { turns, modulus }), model: source });
};
