import type { SVGTemplateResult, TemplateResult } from "lit";
import type { Places, Quantity } from "../engine/contract";
import type { Facts } from "../engine/run";
import type { Choices, FigureAction } from "../state/figure";
import type { Scene } from "./scene";

/** What is under the pointer. */
export interface Target {
  places?: Places;
  /** A press goes to this turn. */
  turn?: number;
  tip(scene: Scene): string;
}

/** A picture, the same on screen and in an export. */
export interface Drawing {
  height: number;
  body: SVGTemplateResult;
  /** What it shows, for someone who can't see it. */
  alt: string;
  /** Areas that select a cell, which the keyboard can reach too. */
  buttons?: { x: number; y: number; width: number; height: number; label: string; turn: number; state: number }[];
  hit?(x: number, y: number): Target | undefined;
}

/** Choices that are made one after another, until the last or until they are stopped. */
export interface Sequence {
  readonly running: boolean;
  start(steps: Partial<Choices>[]): void;
  stop(): void;
}

/** What the reader can do to a figure. */
export interface Actions {
  dispatch(action: FigureAction): void;
  choose(choices: Partial<Choices>): void;
  /** Goes to the nearest turn that can be reached. */
  seek(turn: number): void;
  /** Goes to a cell, and explains it. */
  select(turn: number, state: number): void;
  point(target: Target | undefined, event?: PointerEvent): void;
  /** Copies every digit of a value. */
  copy(quantity: Quantity): void;
  sequence: Sequence;
  /** A page number that lasts as long as the input, and is not part of its link. */
  paging: { columns: number };
  redraw(): void;
}

export interface View {
  /** Shares a row with another, where there is room. */
  half?: boolean;
  /** Needs no timeline, and so no turn control. */
  timeless?: boolean;
  /** False where this input has nothing for the view to show. */
  applies?(facts: Facts): boolean;
  title(scene: Scene): string;
  draw(scene: Scene, width: number): Drawing;
  /** Takes the drawing's place on screen, for what is better as HTML. */
  html?(scene: Scene, actions: Actions, width: number): TemplateResult;
  /** Controls beside the title. */
  tools?(scene: Scene, actions: Actions): TemplateResult;
}
