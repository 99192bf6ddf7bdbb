// A model's table as rows and columns for a file. Tables of one index stand side by side; any other has a column for each last index.
import type { CellName, TableOutline } from "../engine/contract";
import type { Scene } from "../scene/scene";
import { cellAt } from "../scene/tables";
import { type Bounds, holds, union } from "../views/tables/window";

export interface Sheet {
  /** What the rows' labels are. */
  corner: string;
  columns: string[];
  /** A cell is absent where its table has none. */
  rows: { label: string; cells: (CellName | undefined)[] }[];
}

/** Absent if it would have more than `most` cells. */
export function sheetOf({ facts, numbers }: Scene, table: TableOutline, most: number): Sheet | undefined {
  let size = 0;
  const listed = (bounds: Bounds | undefined): bigint[] => {
    const length = bounds ? Number(bounds[1] - bounds[0]) + 1 : 0;
    size += length;
    return size > most ? [] : Array.from({ length }, (_, offset) => (bounds?.[0] ?? 0n) + BigInt(offset));
  };
  if (table.indices.length === 1) {
    const strips = facts.outline.tables.filter(({ indices }) => indices.length === 1);
    const ranges = strips.map(({ name }) => numbers.bounds(name, []));
    const rows = listed(union(ranges)).map((index) => ({
      label: String(index),
      cells: strips.map(({ name }, i) => (holds(ranges[i], index) ? cellAt(name, [index]) : undefined)),
    }));
    const columns = strips.map(({ name }) => name);
    return size * strips.length > most ? undefined : { corner: table.indices.join(), columns, rows };
  }
  let befores: bigint[][] = [[]];
  for (const _ of table.indices.slice(1)) {
    befores = befores.flatMap((before) =>
      listed(numbers.bounds(table.name, before)).map((index) => [...before, index]),
    );
  }
  const ranges = befores.map((before) => numbers.bounds(table.name, before));
  const across = listed(union(ranges));
  if (size > most || befores.length * across.length > most) return undefined;
  return {
    corner: table.indices.slice(0, -1).join(" "),
    columns: across.map((index) => `${table.indices.at(-1)}=${index}`),
    rows: befores.map((before, i) => ({
      label: before.join(" "),
      cells: across.map((index) => (holds(ranges[i], index) ? cellAt(table.name, [...before, index]) : undefined)),
    })),
  };
}
