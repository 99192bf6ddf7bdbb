// What the views need to know about a model's tables.
import type { CellName, Stretch, TableOutline } from "../engine/contract";
import type { Facts } from "../engine/run";
import { readCell, writtenCell } from "../state/cells";
import type { Display } from "../state/figure";

/** The table that the values show: the one that `result` names or, for a result that needs no rules, the first. */
export function tableOnShow(facts: Facts, { result }: Pick<Display, "result">): TableOutline | undefined {
  if (!facts.about.hasTables) return undefined;
  const { tables, results, answer } = facts.outline;
  const shown = results.find(({ name }) => name === result) ?? results.find(({ name }) => name === answer);
  const needsRules = shown !== undefined && shown.kind !== "computed";
  return tables.find(({ name }) => name === result) ?? (needsRules ? undefined : tables[0]);
}

/** One of a table's indices, by its name if it has one. `place` may count from the last. */
export function indexName({ names }: TableOutline, place: number, index: bigint | string): string | undefined {
  return names.at(place)?.[Number(index) - 1];
}

/** A cell for reading, such as `E[3]` or `T[rain]`. */
export function cellLabel({ outline }: Facts, cell: CellName): string {
  const table = outline.tables.findLast(({ name }) => name === cell.table);
  return writtenCell({
    ...cell,
    indices: cell.indices.map((it, place) => (table && indexName(table, place, it)) ?? it),
  });
}

/** The cell that such a label with names stands for. */
export function cellLabelled({ outline }: Facts, label: string): CellName | undefined {
  const [name, ...written] = label.split("[").map((it) => it.replace(/\]\s*$/, "").trim());
  const table = outline.tables.findLast((it) => it.name === name);
  const indices = written.map((it, place) => String((table?.names[place]?.indexOf(it) ?? -1) + 1 || it));
  return table && readCell(writtenCell({ table: table.name, indices }));
}

export function cellAt(table: string, indices: bigint[]): CellName {
  return { table, indices: indices.map(String) };
}

export function stretchHolds({ first, length }: Stretch, { table, indices }: CellName): boolean {
  const offset = BigInt(indices.at(-1) ?? 0) - BigInt(first.indices.at(-1) ?? 0);
  const isInRow = table === first.table && indices.slice(0, -1).every((index, i) => index === first.indices[i]);
  return isInRow && offset >= 0 && offset < length;
}
