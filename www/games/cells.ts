// The cells of a transcript, which the fields show and write back.

/** Writes any text as one cell of a line, so that a wrong one is reported in its own place. */
export function asCell(text: string): string {
  return /^[\d./%eE+-]*\d%?$/.test(text) ? text : `"${text.replace(/["“”＂]/g, "'").replace(/[\r\n]/g, " ")}"`;
}

export function cellsOf(line: string): string[] {
  return [...line.matchAll(/"([^"]*)"|\S+/g)].map(([whole, quoted]) => quoted ?? whole);
}

/** Pasted text as rows of cells, unless it is a single cell, which a field takes by itself. */
export function pastedRows(text: string): string[][] | undefined {
  const lines = text.replace(/^[\r\n]+|[\r\n]+$/g, "").split(/\r\n?|\n/);
  const rows = lines.map((line) => (text.includes("\t") ? line.split("\t") : line.trim().split(/ +/)));
  const [first = []] = rows;
  // Fewer pieces on one line may be one number, as `1 / 3` or `1 000` is.
  const several = text.includes("\t") || (first.length >= 3 && first.every((cell) => /\d/.test(cell)));
  return rows.length > 1 || several ? rows.map((row) => row.map((cell) => cell.trim())) : undefined;
}
