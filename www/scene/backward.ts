// What the views of values need to know about a problem, and about the drawing in hand.
import type { Offer, ResultKind } from "../engine/contract";
import { termsListed } from "./focus";
import type { Scene } from "./scene";
import type { Equation } from "./value";

/** A result that has a value from each state. */
export interface Result {
  name: string;
  label: string;
  kind: ResultKind;
}

/** States side by side, in the order of one variable. */
export interface Line {
  title: string;
  count: number;
  /** Whether neighbours are a step apart, so that a curve may join them. */
  isCurve: boolean;
  /** Whether the axis leaves values out between this place and the next. */
  skipsAfter?(place: number): boolean;
  stateAt(place: number): number | undefined;
  /** What a model's marks say of a place, with or without a state. */
  markAt?(place: number): string;
  placeOf(state: number): number | undefined;
  tick(place: number): string;
}

/** A state's value after a turn. */
export interface Cell {
  turn: number;
  state: number;
  /** A state that shares its place and is not drawn, whose actions it shows for lack of its own. */
  chooser?: number;
}

export interface Side extends Pick<Line, "title" | "count" | "tick" | "skipsAfter"> {
  /** The place to keep in sight. */
  centre: number;
}

/** Cells in rows and columns. */
export interface Grid {
  rows: Side;
  columns: Side;
  cellAt(row: number, column: number): Cell | undefined;
  /** For a place without a cell: what a model's marks say of it. */
  markAt?(row: number, column: number): string;
  /** Says where the actions are chosen, for a cell that shows another state's. */
  noteOn?(chooser: number): string;
  /** What all its cells have in common, such as `z = 2`. */
  heading?: string;
}

/** One game, read backwards. */
export interface Backward {
  /** The first is the answer. */
  results: [Result, ...Result[]];
  /** The one whose values are shown first, unless that is the answer. */
  usual?: Result;
  /** How a formula writes a state. */
  key(state: number): string;
  /** Absent where a state is more than one number. */
  line?: Line;
  /** Two variables against each other, where the states are laid out so. `byTurn` is set where the turn matters. */
  grid?(scene: Scene, turn: number, byTurn: boolean): Grid;
  /** The result that choices are made for. */
  objective?: { result: string; maximizes: boolean };
}

/** The turn control's steps, where it fills the values in. */
export interface Fill {
  steps: number;
  done: number;
  /** The last step that is not hidden. */
  shown: number;
  /** The step that gives the answer. */
  answerStep: number;
}

const MOST_NAMED = 6;

export function resultOf({ game, display }: Scene): Result {
  const { results, usual = results[0] } = game.backward;
  return results.find(({ name }) => name === display.result) ?? usual;
}

/** The turn that a state's value is asked for. Without a last turn, any will do. */
export function valueTurn({ about, turn }: Scene): number {
  return about.finite ? turn : 0;
}

/** The turn of the values that those read. */
export function readTurn({ about, turn }: Scene): number {
  return about.finite ? turn + 1 : 0;
}

/** Such as `E[3]`, or `P_{2}[F1]` where the turn matters. */
export function symbolOf(scene: Scene, turn: number, state: number): string {
  const letter = { chance: "P", mean: "E", sum: "E", formula: "V", computed: "V" }[resultOf(scene).kind];
  return `${letter}${scene.about.finite ? `_{${turn}}` : ""}[${scene.game.backward.key(state)}]`;
}

/** There is none where the game is over. */
export function equationOf(scene: Scene, turn: number, state: number): Equation | undefined {
  const { about, states, numbers } = scene;
  if (states.isFinished(state) || (about.finite && turn >= about.turns)) return undefined;
  return numbers.equation(resultOf(scene).name, turn, state, termsListed(scene));
}

/** A state's actions, if it has several. */
export function offerOf({ game, numbers }: Scene, turn: number, state: number): Offer | undefined {
  const offer = game.backward.objective && numbers.offer(turn, state);
  return offer && offer.names.length > 1 ? offer : undefined;
}

/** The name of each of the best actions: all that tie, or the first few. */
export function bestNames({ words }: Scene, { names, tied }: Offer): string {
  const listed = tied.slice(0, MOST_NAMED).map((action) => names[action]);
  return (
    listed.join(" · ") +
    (tied.length > listed.length ? ` ${words.values.moreActions(tied.length - listed.length)}` : "")
  );
}

/** The states that the examined one reads, on the turn after its own. */
export function readStates(scene: Scene): number[] {
  const { examined } = scene;
  if (scene.guess) return scene.guess.picked.flatMap((it) => ("state" in it && it.backward ? it.state : []));
  if (examined === undefined) return [];
  const turn = valueTurn(scene);
  const value = scene.numbers.valueAt(resultOf(scene).name, turn, examined);
  if (!value || (value.status === "hidden" && offerOf(scene, turn, examined))) return [];
  return equationOf(scene, turn, examined)?.terms.map(({ state }) => state) ?? [];
}
