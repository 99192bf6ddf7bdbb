// The checker's side of the wasm boundary.
import * as wasm from "#wasm";
import type { CheckReply } from "../../engine/contract";
import { attempt, guarded, type InputError } from "../../engine/error";
import type { GameName } from "../../games";
import type { Input } from "../../state/figure";

export type Outcome = CheckReply | InputError;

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

export function checkInput({ problem, text, case: chosen, sides, modulus }: Input, output: string): Outcome {
  return attempt(() => guarded(() => wasm.checkInput({ problem, text, case: chosen, sides, modulus }, output)));
}
