// A figure's whole state is its attributes, and a link carries the same names.

export const SETTINGS = [
  "problem",
  "model",
  "input",
  "case",
  "sides",
  "turns",
  "modulus",
  "turn",
  "range",
  "number",
  "form",
  "state",
  "views",
  "by",
  "reveal",
  "seed",
  "games",
  "precision",
  "lang",
  "theme",
  "caption",
  "editable",
  "autoplay",
] as const;

export type Setting = (typeof SETTINGS)[number];

/** Settings as they are written. An absent one has its default. */
export type Settings = Partial<Record<Setting, string>>;

/** Turns from `from` to `to`, both included. */
export interface Range {
  from: number;
  to: number;
}

export function settingsOf(element: Element): Settings {
  const settings: Settings = {};
  for (const name of SETTINGS) {
    const value = element.getAttribute(name);
    if (value !== null) settings[name] = value;
  }
  return settings;
}

/** Sets the names that `changes` has, and removes those that it has as `undefined`. */
export function applySettings(element: Element, changes: Settings): void {
  for (const name of SETTINGS.filter((it) => it in changes)) {
    const value = changes[name];
    if (value === undefined) element.removeAttribute(name);
    else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
  }
}

/** Makes the element hold these settings and no others. */
export function replaceSettings(element: Element, settings: Settings): void {
  applySettings(element, Object.fromEntries(SETTINGS.map((name) => [name, settings[name]])));
}

export function isOn(flag: string | undefined): boolean {
  return flag !== undefined && flag !== "0" && flag !== "false";
}

export function wholeNumber(text: string | undefined): number | undefined {
  return text !== undefined && /^\s*\d{1,15}\s*$/.test(text) ? Number(text) : undefined;
}

/** Reads a list such as `views` or `by`. */
export function namesIn(text = ""): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

export function oneOf<T extends string>(text: string | undefined, choices: readonly [T, ...T[]]): T {
  return choices.find((choice) => choice === text) ?? choices[0];
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Reads `10-50`, within a timeline of `turns` turns. */
export function rangeOf(text: string | undefined, turns: number): Range | undefined {
  const [from, to] = (text ?? "").split("-").map(wholeNumber);
  return from !== undefined && to !== undefined && from < Math.min(to, turns)
    ? { from, to: Math.min(to, turns) }
    : undefined;
}
