// The cells of a transcript, which the fields show and write back.

/** Writes any text as one cell of a line, so that a wrong one is reported in its own place. */
export function asCell(text: string): string {
  return /^[\d./%eE+-]*\d%?$/.test(text) ? text : `"${text.replace(/["“”＂]/g, "'").replace(/[\r\n]/g, " ")}"`;
}

export function cellsOf(line: string): string[] {
  return [...line.matchAll(/"([^"]*)"|\S+/g)].map(([whole, quoted]) => quoted ?? whole);
}
