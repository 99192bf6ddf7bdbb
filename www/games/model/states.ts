// What a model's states are called, and which one a name stands for.
import type { Variable } from "../../engine/contract";
import type { Facts } from "../../engine/run";
import type { Band, StateLabel } from "../../scene/game";
import { readAssignments } from "../assignments";

const LONGEST_LABEL = 24;
/** Among more states than this, only their variables find one. */
const MOST_SEARCHED = 5000;

export function truncated(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

export function joinMarks(marks: string[]): string {
  return truncated(marks.filter(Boolean).join(" · "), 2 * LONGEST_LABEL);
}

export function labelOf(facts: Facts, bands: Band[], state: number): StateLabel {
  const { written, label: whole, marks } = facts.state(state);
  const own = whole && truncated(whole, LONGEST_LABEL);
  const mark = joinMarks(marks);
  const band = facts.band(state);
  const { label = "", finished } = bands[band] ?? {};
  const values = written.join(", ").replace(/-(?=\d)/g, "−");
  const hasNames = facts.outline.variables.every(({ names }) => names.length > 0);
  const named = facts.outline.names.map((name, i) => `${name} = ${written[i]}`).join(", ");
  const [first, ...asides] = (finished ? [label, own ?? named, mark] : [own, named, mark]).filter(Boolean);
  const shared = { full: asides.length > 0 ? `${first} (${asides.join("; ")})` : first, band, mark };
  return finished
    ? { ...shared, name: label, detail: own ?? values }
    : { ...shared, name: own ?? values, detail: "", isNamed: own !== undefined || hasNames };
}

/** Whether a transition has named its ending, so that its variables alone could be those of a state in play. */
export function isNamedEnding(facts: Facts, state: number): boolean {
  return facts.stateWith(facts.state(state).values) !== state;
}

export function nameInFormula(facts: Facts, state: number, { name, detail }: StateLabel): string {
  const key = isNamedEnding(facts, state) ? `${name} (${detail})` : detail || name;
  return truncated(
    key.replace(/^\[([^\]]*)\]$/, (_, items: string) => items.replaceAll(",", "")),
    LONGEST_LABEL,
  );
}

/** A variable's names as a setting writes them. One that would be unclear there goes by its number, as `#2`. */
function bareNames({ names }: Variable): string[] {
  const bare = names.map((it) => it.replace(/[\s=,[\]]/g, "").replaceAll("−", "-"));
  return bare.map((it, i) => (it && bare.indexOf(it) === i && !it.startsWith("#") ? it : `#${i + 1}`));
}

/** Such as `w=3 p=[2,1]`, and then an ending that a transition has named. */
export function settingOf(facts: Facts, bands: Band[], state: number): string {
  const { names, variables } = facts.outline;
  const { values } = facts.state(state);
  const pairs = names.map((name) => {
    const isOwn = ({ name: place }: Variable): boolean => place === name || place.startsWith(`${name}[`);
    const items = variables.flatMap((it, at) =>
      isOwn(it) ? (bareNames(it)[Number(values[at]) - 1] ?? values[at]) : [],
    );
    return `${name}=${variables.some((it) => it.name === name) ? items : `[${items}]`}`;
  });
  return [...pairs, ...(isNamedEnding(facts, state) ? [bands[facts.band(state)]?.label] : [])].join(" ");
}

/** The variables' integers, from all their names in any order, or from their values alone. */
function valuesIn({ outline: { names, variables } }: Facts, text: string): string[] | undefined {
  const pairs = readAssignments(text);
  const given = new Map(pairs);
  const isWhole = pairs?.length === names.length && names.every((name) => given.has(name));
  const written = isWhole ? names.map((name) => given.get(name)).join() : text;
  const values = (written.match(/[^\s,[\]]+/g) ?? []).map((it, i) => {
    const named = variables[i] ? bareNames(variables[i]).indexOf(it) : -1;
    return named >= 0 ? String(named + 1) : /^-?\d+$/.test(it) ? String(BigInt(it)) : undefined;
  });
  return values.length > 0 && values.every((it) => it !== undefined) ? values : undefined;
}

/** By its variables, or else by a label or an ending that no other state has. */
export function stateNamed(facts: Facts, bands: Band[], name: string): number | undefined {
  const values = valuesIn(facts, name);
  if (values) return values.length === facts.outline.variables.length ? facts.stateWith(values) : undefined;
  if (facts.about.states > MOST_SEARCHED) return undefined;
  const found = facts.stateIds().flatMap((id, state) => {
    const { label, finished } = bands[facts.band(state)] ?? {};
    return id === name || (finished && label === name) || facts.state(state).label === name ? state : [];
  });
  return found.length === 1 ? found[0] : undefined;
}
