// The values that are set for a model's parameters. The input's text holds them, as `name=value` on a line each.
import type { Parameter } from "../../engine/contract";
import { declaredParameters } from "../../engine/source";

/** A value, and the line of the text that it starts on. */
export interface SetValue extends Parameter {
  line: number;
}

/** An expression that the model spreads over lines, without its comments. */
export function onOneLine(written: string): string {
  return written.replace(/\s*(#.*)?[\r\n]\s*/g, " ");
}

/** The values in a text, or `undefined` if it is no list of them. A link may have several on a line, or break a list. */
export function valuesIn(text: string): SetValue[] | undefined {
  const values: SetValue[] = [];
  for (const [index, written] of text.split(/\r?\n/).entries()) {
    const line = index + 1;
    const several = declaredParameters(`param ${written}`);
    const [, name, value = ""] = /^\s*([^\s=]+)\s*=(.*)$/.exec(written) ?? [];
    const last = values.at(-1);
    if (several.length > 1) values.push(...several.map((it) => ({ ...it, line })));
    else if (name) values.push({ name, value, line });
    else if (!written.trim()) continue;
    else if (last) last.value += ` ${written}`;
    else return undefined;
  }
  return values;
}

export function textOf(values: Parameter[]): string {
  return values.map(({ name, value }) => `${name}=${value}`).join("\n");
}

function defaultsOf(model: string): Map<string, string> {
  return new Map(declaredParameters(model).map(({ name, value }) => [name, value]));
}

/** The text to go with an edited model. A set value would hide an edit to its own default, and so gives way. */
export function afterEditing(before: string, after: string, text: string): string {
  const values = text ? valuesIn(text) : undefined;
  if (!values) return text;
  const old = defaultsOf(before);
  const now = defaultsOf(after);
  const kept = values.filter(({ name }) => old.get(name) === now.get(name));
  return kept.length === values.length ? text : textOf(kept);
}
