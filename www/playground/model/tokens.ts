// What the editor knows of a line of a model. The tokens are the engine's, which takes any unfinished text.

import { call } from "../../engine/ask";
import type { Vocabulary } from "../../engine/contract";

export interface Token {
  kind: "keyword" | "name" | "number" | "text" | "symbol" | "comment";
  /** In its plain form: `->` for `→`. */
  text: string;
  from: number;
  to: number;
}

let known: Vocabulary | undefined;

export function vocabulary(): Vocabulary {
  known ??= call("vocabulary", undefined);
  return known;
}

export function isReserved(word: string): boolean {
  return vocabulary().reserved.includes(word);
}

/** The words that can follow a name within an expression. */
export const CONNECTIVES = ["in", "and", "or", "then", "else", "for", "if"];
export const OUTPUT_FORMS = ["mod", "with", "within", "exact"];
/** The words that can follow a form. */
export const OUTPUT_WORDS = ["decimals", "ties", "even", "up", "per", "line", "else"];
export const CASES_WORDS = ["in", "until", "end"];

/** Past this length a line is data, and reading all of it at each key would be felt. */
export const LONGEST_LINE = 4000;

/** `total cost` declares something, where `total / 36` and `total in list` use a name. */
function startsOperand(token: Token | undefined): boolean {
  if (!token || token.kind === "comment") return false;
  return token.kind === "symbol" ? token.text === "(" : !CONNECTIVES.includes(token.text);
}

/** The lines that have transitions under them. */
export const BLOCK_LINES = ["start", "step"];

function isKeyword({ kind, text }: Token, index: number, line: Token[]): boolean {
  if (text === "->") return true;
  if (kind !== "name") return false;
  if (isReserved(text)) return true;
  const next = line[index + 1];
  if ((text === "P" || text === "E") && next?.text === "(") return true;
  if (text === "choose") return (index === 0 || line[index - 1]?.text === ":") && startsOperand(next);
  if (line[0]?.text === "cases" && index < 2 && ["in", "until"].includes(line[1]?.text ?? "")) return true;
  if (line[0]?.text === "turns" && index === 1) return text === "forever";
  if (index === 0 && text === "start") return next === undefined || next.text === ":" || next.kind === "comment";
  if (index === 0) return vocabulary().declarations.includes(text) && startsOperand(next);
  if (!startsOperand(line[1])) return false;
  if (line[0]?.text === "input") return text === "times" && next?.text === "(";
  const isInBraces = line[index - 1]?.text.endsWith("{");
  return line[0]?.text === "output" && index > 1 && !isInBraces && [...OUTPUT_FORMS, ...OUTPUT_WORDS].includes(text);
}

export function tokensOf(line: string, longest = LONGEST_LINE): Token[] {
  const tokens = call("tokens", line.slice(0, longest)).map(
    ({ class: kind, ...token }): Token => ({ ...token, kind: kind === "word" ? "name" : (kind as Token["kind"]) }),
  );
  return tokens.map((token, index) => (isKeyword(token, index, tokens) ? { ...token, kind: "keyword" } : token));
}

export function codeOf(line: string, longest?: number): Token[] {
  return tokensOf(line, longest).filter(({ kind }) => kind !== "comment");
}

/** Whether the line is one that stands outside the step. `let` can stand in either place. */
export function isDeclaration([first]: Token[]): boolean {
  return first?.kind === "keyword" && first.text !== "let" && vocabulary().declarations.includes(first.text);
}

export function indentOf(line: string): string {
  return /^[ \t]*/.exec(line)?.[0] ?? "";
}
