// A table's cell as it is written in a link, an attribute and a model: `E[3][0]`.
import type { CellName } from "../engine/contract";

export function writtenCell({ table, indices }: CellName): string {
  return table + indices.map((index) => `[${index}]`).join("");
}

export function readCell(text = ""): CellName | undefined {
  const [, table, indices = ""] = /^([^[\]]+)((?:\[-?\d{1,19}\]){1,4})$/.exec(text.replace(/\s/g, "")) ?? [];
  return table ? { table, indices: (indices.match(/-?\d+/g) ?? []).map((it) => String(BigInt(it))) } : undefined;
}
