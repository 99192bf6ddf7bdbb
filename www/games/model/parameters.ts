// The values that are set for a model's parameters. The input's text holds them, as `name=value` on a line each.
import type { CaseValues, Parameter } from "../../engine/contract";
import { attempt, InputError } from "../../engine/error";
import { declaredParameters, readParameters } from "../../engine/source";
import { isJudgeText } from "../../state/figure";
import type { DormantValue } from "../../state/workspace";
import { withEditedRows } from "./rows";

/** Judge text that sets longer values than this has no fields. */
const LONGEST_VALUE = 2000;
const LONGEST_JUDGE_TEXT = 100_000;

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

/** The values that a case of a judge's text sets, if it can be read and they are short enough for fields. */
export function valuesRead(model: string, text: string, which?: string): CaseValues | undefined {
  const read = text.length <= LONGEST_JUDGE_TEXT ? attempt(() => readParameters(model, text, which)) : undefined;
  return read instanceof InputError || read?.values.some(({ value }) => value.length > LONGEST_VALUE)
    ? undefined
    : read;
}

interface Values {
  text: string;
  dormant: DormantValue[];
}

/**
 * The values to go with an edited model. A set value would hide an edit to its own default, and would be refused
 * without its declaration. So it lies dormant while that reads otherwise. Of a grid, only the edited rows give way.
 */
export function valuesAfterEditing(before: string, after: string, { text, dormant }: Values): Values {
  if (text === "" && dormant.length === 0) return { text, dormant };
  const [old, now] = [defaultsOf(before), defaultsOf(after)];
  const editsDefault = [...now].some(([name, value]) => (old.get(name) ?? value) !== value);
  const read = isJudgeText(text) && editsDefault ? valuesRead(before, text) : undefined;
  // Values could stand for only one of several cases.
  const values = isJudgeText(text) ? read?.cases === 1 && read.values : valuesIn(text);
  if (!values) return { text, dormant };
  const held = [
    ...values.map(({ name, value }) => ({ name, value, declared: old.get(name) })),
    ...dormant.filter(({ name }) => !values.some((it) => it.name === name)),
  ];
  const all = held.map((it) => {
    const declared = now.get(it.name) ?? "";
    const value =
      it.declared !== undefined && it.declared !== declared
        ? withEditedRows(it.value, onOneLine(it.declared), onOneLine(declared))
        : undefined;
    return value ? { ...it, value, declared } : it;
  });
  const isDormant = (it: (typeof all)[number]): it is DormantValue =>
    it.declared !== undefined && it.declared !== now.get(it.name);
  const awake = textOf(all.filter((it) => !isDormant(it)));
  return { text: awake === textOf(values) ? text : awake, dormant: all.filter(isDormant) };
}
