// Blue against orange stays apart for every common colour blindness. Drawings take their colours from
// here as plain attributes, so that an exported picture needs no style sheet.
import { interpolateRgb } from "d3-interpolate";
import type { Theme } from "../state/figure";

export const FONT =
  'system-ui, -apple-system, "Segoe UI", Roboto, "Apple SD Gothic Neo", "Malgun Gothic", "Noto Sans CJK KR", sans-serif';

const light = {
  paper: "#ffffff",
  panel: "#f5f6f8",
  ink: "#1b1f27",
  muted: "#5a6270",
  line: "#dde0e6",
  edge: "#858d9a",
  mark: "#fff1bf",
  error: "#b3261e",
  a: "#1f63b8",
  aLight: "#a3c6f0",
  neutral: "#cdd1d8",
  live: "#b9c0db",
  liveSolid: "#66709e",
  bLight: "#f7c59c",
  b: "#e47f2b",
  c: "#46b394",
  d: "#cf8fc0",
  aText: "#1a5aa8",
  bText: "#a84a00",
};

export type Palette = typeof light;

const dark: Palette = {
  paper: "#14171c",
  panel: "#1e222a",
  ink: "#e9ebef",
  muted: "#a4acb9",
  line: "#323843",
  edge: "#7b8493",
  mark: "#453c17",
  error: "#ff9a90",
  a: "#5ea5f7",
  aLight: "#3769a6",
  neutral: "#5a616e",
  live: "#585f84",
  liveSolid: "#a3acd6",
  bLight: "#96602f",
  b: "#f59a4a",
  c: "#52c4a3",
  d: "#d9a0cc",
  aText: "#86bbfa",
  bText: "#f7ae6e",
};

export const PALETTES: Record<Theme, Palette> = { light, dark };

/** The colour of a mark: solid once a game is over, lighter while it is on. A number is a hue, for a further ending. */
export type Tone = "a" | "aLight" | "neutral" | "live" | "bLight" | "b" | "c" | "d" | number;

export function colourOf(palette: Palette, tone: Tone): string {
  return typeof tone === "number" ? `hsl(${tone}, 52%, 52%)` : palette[tone];
}

/** The solid colour that goes with a tone, for lines and small marks. */
export function solid(palette: Palette, tone: Tone): string {
  const solids: Partial<Record<Tone, string>> = {
    aLight: palette.a,
    bLight: palette.b,
    neutral: palette.edge,
    live: palette.liveSolid,
  };
  return solids[tone] ?? colourOf(palette, tone);
}

/** A node's colour: an ending's is solid, and a state in play lies between that and its ribbons'. */
export function nodeColour(palette: Palette, tone: Tone): string {
  return interpolateRgb(colourOf(palette, tone), solid(palette, tone))(0.5);
}

/** The colour for text on a tone. */
export function inkOn(palette: Palette, tone: Tone): string {
  if (solid(palette, tone) !== colourOf(palette, tone)) return palette.ink;
  return tone === "a" ? palette.paper : light.ink;
}

export const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export function themeOf(chosen: Theme | undefined): Theme {
  return chosen ?? (prefersDark.matches ? "dark" : "light");
}

/** Gives style sheets the font and the palette, as `--font`, `--paper`, `--ink` and so on. */
export function paint(element: HTMLElement, theme: Theme): void {
  if (element.style.colorScheme === theme) return;
  element.style.colorScheme = theme;
  element.style.setProperty("--font", FONT);
  for (const [name, colour] of Object.entries(PALETTES[theme])) element.style.setProperty(`--${name}`, colour);
}
