// The checker's side of the wasm boundary. These types mirror src/check/verdict.rs.
import * as wasm from "#wasm";
import { attempt, guarded, type InputError } from "../../engine/error";
import type { Settings } from "../../figure/settings";
import type { GameName } from "../../games";

export type Mistake =
  | "roundedDown"
  | "strictAt"
  | "fewRounds"
  | "unclearedBuffer"
  | "leavesFinished"
  | "playersSwapped"
  | "handOrder"
  | "interleaved"
  | "firstAttacker"
  | "winsNotCarried"
  | "rowEarly"
  | "integerDivision"
  | "overflow32"
  | "overflow64"
  | "notPercent";

export type Bound = "outputBytes" | "inputBytes" | "numbers" | "cases" | "fractions" | "fractionDigits";

type NumberSystem = "float" | "exact" | "mod";

export interface Difference {
  line: number;
  printed: string;
  expected: string;
  number: NumberSystem;
  case?: number;
  cell?: [turn: number, state: number, id: string];
}

export interface Reading {
  turnColumn: boolean;
  first: number;
  last: number;
  percent: boolean;
  editorial: boolean;
  ends: boolean;
  number: NumberSystem;
}

export interface Verdict {
  compared: number;
  wrong: number;
  difference?: Difference;
  misfit?: [width: number, states: number];
  mistakes?: Mistake[];
  ties: number;
  skipped: number;
  reading?: Reading;
}

export type Refusal =
  | { refusal: "noNumbers" }
  | { refusal: "notANumber"; line: number; text: string }
  | { refusal: "ragged"; line: number; found: number; expected: number }
  | { refusal: "answerCount"; found: number; expected: number }
  | { refusal: "extraRows"; line: number; turns: number }
  | { refusal: "tooLarge"; bound: Bound; most: number };

export type Outcome = Verdict | Refusal | InputError;

/** A text for each run of a program. */
export function testInputs(problem: GameName): string[] {
  return wasm.testInputs(problem);
}

/** The test case that a verdict names, counted from 1, as judge text. */
export function testCase(problem: GameName, which: number): string {
  const inputs = testInputs(problem);
  const cases = problem === "vampiros" ? inputs.join("").split("\n") : inputs;
  return (cases[which - 1] ?? "").trim();
}

export function checkTests(problem: GameName, output: string): Outcome {
  return attempt(() => guarded(() => wasm.checkTests(problem, output)));
}

export function checkInput(problem: GameName, settings: Settings, output: string): Outcome {
  const { input = "", case: chosen = "1", sides, modulus } = settings;
  return attempt(() => guarded(() => wasm.checkInput(problem, input, chosen, sides, modulus, output)));
}
