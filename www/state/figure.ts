// A figure's state, and the actions that change it. Attributes and links are its serialisations: see settings.ts.
import type { NumberSystem } from "../engine/contract";

/** Turns from `from` to `to`, both included. */
export interface Range {
  from: number;
  to: number;
}

/** What the answer depends on, as it was typed. Only the engine judges it, so a wrong input is an input too. */
export interface Input {
  problem: string;
  model?: string;
  /** Judge text, a table, or the values of a model's parameters. */
  text: string;
  case?: string;
  sides?: string;
  turns?: string;
  modulus?: string;
}

/** What the engine takes for an absent `sides` or `modulus`. */
export const USUAL_SIDES = 6;
export const USUAL_MODULUS = 998244353;

export type Edit = Partial<Omit<Input, "problem">>;

/** What can be chosen without moving in time. */
export interface Choices {
  number: NumberSystem;
  form: "distribution" | "editorial";
  /** Empty for the usual ones. */
  views: string[];
  by: string[];
  seed?: number;
  games?: number;
  precision?: number;
}

/** How an input is looked at. */
export interface Display extends Choices {
  turn: number;
  /** A turn that the timeline must hold, because a link or an example asked for it. An edit forgets it. */
  extent: number;
  /** The turns that can be reached. */
  range?: Range;
  /** The turns in sight. It never changes what can be reached. */
  zoom?: Range;
  /** The state whose cell is explained. */
  selected?: number;
  /** What stood for `number` and names no number system. The figure says so. */
  mistypedNumber?: string;
  caption?: string;
  autoplay: boolean;
}

export type Theme = "light" | "dark";

export interface FigureState {
  input: Input;
  display: Display;
  /** The last row that may be seen. While there is one, the answer is hidden too. */
  reveal?: number;
  lang?: string;
  theme?: Theme;
  editable: boolean;
}

/** What put a whole text in the place of another. */
export type Replacement = "paste" | "file" | "rows";

export type FigureAction =
  /** A keystroke. Those in a row in one field are one step to undo, unless one `startsOver` by typing over a selection. */
  | { type: "type"; edit: Edit; field: string; startsOver?: boolean }
  /** A small edit by a button. */
  | { type: "edit"; edit: Edit }
  | { type: "replace"; edit: Edit; by: Replacement }
  | { type: "chooseCase"; case: number }
  | { type: "seek"; turn: number }
  /** Playback has moved on, and goes on. */
  | { type: "advance"; turn: number }
  | { type: "select"; turn: number; state: number }
  | { type: "deselect" }
  | { type: "zoom"; zoom?: Range }
  | { type: "reachAll" }
  | { type: "choose"; choices: Partial<Choices> }
  /** Hides the answer and the rows after `turn`, and goes to that row. */
  | { type: "hideAfter"; turn: number }
  | { type: "revealRow"; turn: number }
  | { type: "revealAll" };

export function sameInput(a: Input, b: Input): boolean {
  return (["problem", "model", "text", "case", "sides", "turns", "modulus"] as const).every(
    (name) => a[name] === b[name],
  );
}

/** Another input's rows have not been revealed. */
export function revealAfterReplacing(reveal: number | undefined): number | undefined {
  return reveal === undefined ? undefined : 0;
}

/** The same span of turns, shifted just enough to hold `turn`. */
export function panned({ from, to }: Range, turn: number): Range {
  const shift = Math.min(0, turn - from) + Math.max(0, turn - to);
  return { from: from + shift, to: to + shift };
}

function moved(state: FigureState, turn: number): FigureState {
  const { display } = state;
  return { ...state, display: { ...display, turn, zoom: display.zoom && panned(display.zoom, turn) } };
}

function edited(state: FigureState, edit: Edit): FigureState {
  const { input, display } = state;
  // Another model numbers its states otherwise.
  const selected = "model" in edit ? undefined : display.selected;
  return { ...state, input: { ...input, ...edit }, display: { ...display, extent: 0, zoom: undefined, selected } };
}

function replaced(state: FigureState, edit: Edit): FigureState {
  const { input, display } = edited(state, { case: undefined, ...edit });
  return {
    ...state,
    input,
    display: { ...display, range: undefined, selected: undefined },
    reveal: revealAfterReplacing(state.reveal),
  };
}

export function reduceFigure(state: FigureState, action: FigureAction): FigureState {
  const shown = (changes: Partial<Display>): FigureState => ({ ...state, display: { ...state.display, ...changes } });
  switch (action.type) {
    case "type":
      return action.startsOver ? replaced(state, action.edit) : edited(state, action.edit);
    case "edit":
      return edited(state, action.edit);
    case "replace":
      return replaced(state, action.edit);
    case "chooseCase":
      return replaced(state, { case: String(action.case) });
    case "seek":
    case "advance":
      return moved(state, action.turn);
    case "select":
      return moved(shown({ selected: action.state, extent: Math.max(state.display.extent, action.turn) }), action.turn);
    case "deselect":
      return shown({ selected: undefined });
    case "zoom":
      return shown({ zoom: action.zoom });
    case "reachAll":
      return shown({ range: undefined });
    case "choose":
      return shown("number" in action.choices ? { ...action.choices, mistypedNumber: undefined } : action.choices);
    case "hideAfter":
    case "revealRow":
      return { ...moved(state, action.turn), reveal: action.turn };
    case "revealAll":
      return { ...state, reveal: undefined };
  }
}
