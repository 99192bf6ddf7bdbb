// What a figure needs to know about a problem, beyond its numbers.
import type { Grouping, Lanes, Played } from "../engine/contract";
import type { Facts } from "../engine/run";
import type { Display, Input } from "../state/figure";
import type { Words } from "../words";
import type { Backward } from "./backward";
import type { Fields } from "./fields";
import type { Tone } from "./palette";
import type { Scene } from "./scene";
import type { View } from "./view";

/** The views that the page counts on, whatever the problem. */
type RequiredView = "answer" | "flow" | "values" | "timeline" | "bars" | "diagram" | "table" | "explain";

/** The settings that show an input well. */
export interface Opening {
  views: string[];
  by: string[];
  /** Absent where no turn is better than another. */
  turn?: number;
  /** Set where the values open part of the way filled in, on a later turn than the start. */
  fill?: number;
}

export interface Problem {
  /** What is shown when no input is given. */
  sample: Pick<Input, "text" | "model">;
  /** Every view, by the name that `views` uses. */
  views: Record<string, View> & Record<RequiredView, View>;
  /** Those of a link that names none. Links are kept, so these stay whatever the page opens on. */
  usualViews: string[];
  /** Those that open when a cell is selected. */
  explaining: string[];
  /** The width of the inputs beside the plots, where the usual is too narrow. */
  inputsWidth?: number;
  opening(facts: Facts): Opening;
  present(context: Presenting): Game;
  createFields(): Fields;
}

export type Problems = Record<string, Problem>;

export interface Presenting {
  facts: Facts;
  words: Words;
  display: Display;
  /** The text of a user's model. */
  model?: string;
  /** The input's cells in the judge's order, unless they are very many. */
  transcript?: string;
}

export interface Band {
  label: string;
  tone: Tone;
  finished: boolean;
}

export interface StateLabel {
  /** Short, such as `F2` or `7 : 5`. */
  name: string;
  detail: string;
  /** For a sentence, where the name and the detail would not do. */
  full?: string;
  /** Whether the name is one that a model has given. */
  isNamed?: boolean;
  /** What a model's marks say of it. */
  mark?: string;
  band: number;
}

/** A run of places that are all in play, or all in one ending. */
export interface Section {
  from: number;
  to: number;
  ending?: Band;
  /** Set where it is drawn as one mark, under this name. */
  whole?: string;
}

/** An order of the states for a plot. A place on it is a state, or a group of them. */
export interface Axis {
  grouping: Grouping;
  /** From the top of the picture down. */
  sections: Section[];
  /** Whether the places in play form a tree, in which each branch comes before the next. */
  isTree?: boolean;
  /** Whether the places form a line, whose later places are drawn higher. */
  isLine: boolean;
  /** Set where the places of a line have names, and are read from the top down. */
  readsDown?: boolean;
  title: string;
  /** Whether neighbouring places lie unevenly far apart. */
  skips?: boolean;
  /** How to read a label, where that isn't plain. */
  key?: string;
  label(place: number): Pick<StateLabel, "name" | "detail">;
  /** The label on a crowded axis. */
  tick(place: number): string;
  /** The colour of a place in play. */
  tone(place: number): Tone;
}

/** A kind of move, under the editorial's name. */
export interface Move {
  name: string;
  meaning: string;
  tone: Tone;
  /** The endings that it can also lead to, where their colours are not like its own. */
  endingTones?: Tone[];
}

/** A place in the state diagram, with x and y from 0 to 1. */
export interface Node {
  state: number;
  x: number;
  y: number;
  /** The side on which a move back to the same state is drawn, in degrees from the right. */
  loop?: number;
  labelAbove?: boolean;
}

export interface Headline {
  label: string;
  /** The result, and the large figure that stands for it. */
  result: string;
  figure: string | undefined;
  /** Whether the exact value is cheap enough to show unasked. */
  exactIsCheap: boolean;
  /** `whole` is a text that is too long to stand in the line. */
  others: { label: string; text: string | undefined; whole?: string }[];
  /** What the results are about, where that isn't the last turn on show. */
  note?: string;
}

/** Results that go by one name and an index. */
export interface ResultList {
  label: string;
  items: { name: string; index: string }[];
}

/** The editorial's way of writing things. `_{…}` is a subscript. */
export interface Notation {
  /** What its letters stand for, where the recurrence is an editorial's. */
  key?: string;
  /** The recurrence for a state that has these sources. */
  rule(state: number, sources: number[]): string;
  cell(turn: number, state: number): string;
  /** The chance of a move on a turn; empty where it has no name. */
  chance(turn: number, from: number, to: number): string;
}

/** One input of a problem, in one language. */
export interface Game {
  title: string;
  /** The problem in words, a paragraph a line. */
  statement: string;
  summary(): string;
  /** The whole of a small input, a sentence a line, where the summary would not do for working it by hand. */
  givens?(): string[];
  bands: Band[];
  axis: Axis;
  /** Where the flow orders the states otherwise. */
  flowAxis?: Axis;
  state(state: number): StateLabel;
  /** A state as the `state` setting names it, such as `x=5`. */
  settingOf(state: number): string;
  stateNamed(name: string): number | undefined;
  /** Where it may start in several states, whether this is one. */
  startsIn?(state: number): boolean;
  /** Whether any state may have a mark. */
  hasMarks?: boolean;
  headline(scene: Scene): Headline;
  lists?: ResultList[];
  backward: Backward;
  /** The name of the result that the first band tends to, for an endless game. */
  limit?: string;
  /** Whether a declared range has values that no game reaches, and that so are no states. */
  omitsStates?: boolean;
  /** Whether the results are long-run averages. */
  isForever?: boolean;
  /** The name of the result that is the game's expected length. */
  meanTurns?: string;
  /** The states to draw in a diagram this wide, and its height. */
  diagram(scene: Scene, width: number): { nodes: Node[]; height: number };
  move(from: number, to: number): Move | undefined;
  /** One move of each kind, from a state to a state, for a key to take its chance from. */
  sampleMoves: [from: number, to: number][];
  /** The share of each lane's states that the answer asks about, where that isn't plain from their colour. */
  asked?(lanes: Lanes): ArrayLike<number>;
  /** Whether the editorial calls row t by i = t + 1. */
  numbersRowsFromOne?: boolean;
  /** The state to explain when none is selected. */
  featured: number;
  /** Where the mass is expected on a turn, for a view that has room for only some states. */
  centre?(turn: number): number | undefined;
  /** Whether sources that can't occur on the turn are left out of an explanation. */
  sparse?: boolean;
  /** How to read a state's name, where that isn't plain. */
  stateKey?: string;
  notation: Notation;
  /** What was shown on a turn of a played game, a line for each thing. */
  shown(played: Played): { text: string; tone?: Tone; face?: number }[];
  /** The state whose arrivals the editorial's `ans` adds up, if the table has that form. */
  winning?: number;
}
