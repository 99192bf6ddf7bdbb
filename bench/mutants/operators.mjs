// One-line mutants of a source text, made by textual operators that know nothing of the problem or the checker.
import { shuffled } from "../random.mjs";

const RELATIONS = { "<": ["<=", ">"], "<=": ["<"], ">": [">=", "<"], ">=": [">"], "==": ["!="], "!=": ["=="] };
const ARITHMETIC = { "+": ["-", "*"], "-": ["+"], "*": ["+", "/"], "/": ["*"], "//": ["/", "*"], "%": ["/"] };
const STRING = /"[^"]*"/g;
const NOT_VARIABLES = new Set(
  `break buffer const continue double for if import in inverse int line list long main map memset MOD pow power print
  printf range read return scanf sizeof split stdin sys while`.split(/\s+/),
);

/** The line with each match outside its strings replaced in turn, by each of its `replacements`. */
function atEach(line, pattern, replacements) {
  const code = line.replace(STRING, (text) => '"'.repeat(text.length));
  return [...code.matchAll(pattern)].flatMap(({ 0: found, index }) =>
    replacements(found).map((text) => line.slice(0, index) + text + line.slice(index + found.length)),
  );
}

function formats(line) {
  if (!line.includes("print")) return [];
  const decimals = (change) => line.replace(/%\.(\d+)f/, (_, count) => `%.${change(Number(count))}f`);
  return [
    decimals((count) => count + 1),
    decimals((count) => count >> 1),
    line.replace(/%\.\d+f/, "%f"),
    line.replace(/%\.\d+f/, "%g"),
    line.replace("%lld", "%d"),
    line.replace("\\n", ""),
  ];
}

function deletions(line, { isPython }) {
  if (isPython) return line.endsWith(":") ? [] : [line.replace(/\S.*/, "pass")];
  return line.endsWith(";") ? [line.replace(/\S.*/, ";")] : [];
}

const OPERATORS = {
  relation: (line) => atEach(line, /(?<= )([<>]=?|[=!]=)(?= )/g, (found) => RELATIONS[found]),
  arithmetic: (line) => atEach(line, /(?<= )(\/\/|[-+*/%])(?= )/g, (found) => ARITHMETIC[found]),
  constant: (line) => atEach(line, /(?<![\w.])\d+/g, (found) => [Number(found) + 1, Number(found) - 1]),
  variable: (line, { variables }) =>
    atEach(line, /\b[a-z]\w*/g, (found) => (variables.includes(found) ? variables : [])),
  remainder: (line) => atEach(line, / % MOD/g, () => [""]),
  deletion: deletions,
  type: (line) => [
    ...atEach(line, /long long/g, () => ["int"]),
    ...atEach(line, /double/g, () => ["float", "int"]),
    ...atEach(line, /\.0\b/g, () => [""]),
  ],
  assignment: (line) => atEach(line, /[-+*/]=/g, () => ["="]),
  format: formats,
};

/**
 * Every mutant, in a seeded order: an operator is drawn, and then one of its sites.
 * Drawing among all sites alike would give little but swapped variables.
 */
export function* mutants(source, isPython, draw) {
  const lines = source.split("\n");
  const isCode = (line) => !/^(#|import)/.test(line);
  const words = lines.filter(isCode).flatMap((line) => line.replace(STRING, "").match(/\b[a-z]\w*/g) ?? []);
  const context = { isPython, variables: [...new Set(words)].filter((word) => !NOT_VARIABLES.has(word)) };
  let piles = Object.values(OPERATORS).map((apply) => {
    const all = lines.flatMap((before, at) => {
      const changes = isCode(before) ? apply(before, context).filter((after) => after !== before) : [];
      return changes.map((after) => ({ line: at + 1, before, after }));
    });
    return shuffled(all, draw);
  });
  for (;;) {
    piles = piles.filter((pile) => pile.length > 0);
    if (piles.length === 0) return;
    const mutant = piles[draw(0, piles.length - 1)].pop();
    yield { ...mutant, source: lines.with(mutant.line - 1, mutant.after).join("\n") };
  }
}
