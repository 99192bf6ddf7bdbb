// What the views need to know about a model's tables.
import type { CellName, Stretch, TableOutline } from "../engine/contract";
import type { Facts } from "../engine/run";
import type { Display } from "../state/figure";

/** The table that the values show: the one that `result` names or, for a result that needs no rules, the first. */
export function tableOnShow(facts: Facts, { result }: Pick<Display, "result">): TableOutline | undefined {
  if (!facts.about.hasTables) return undefined;
  const { tables, results, answer } = facts.outline;
  const shown = results.find(({ name }) => name === result) ?? results.find(({ name }) => name === answer);
  const needsRules = shown !== undefined && shown.kind !== "computed";
  return tables.find(({ name }) => name === result) ?? (needsRules ? undefined : tables[0]);
}

export function cellAt(table: string, indices: bigint[]): CellName {
  return { table, indices: indices.map(String) };
}

export function stretchHolds({ first, length }: Stretch, { table, indices }: CellName): boolean {
  const offset = BigInt(indices.at(-1) ?? 0) - BigInt(first.indices.at(-1) ?? 0);
  const isInRow = table === first.table && indices.slice(0, -1).every((index, i) => index === first.indices[i]);
  return isInRow && offset >= 0 && offset < length;
}
