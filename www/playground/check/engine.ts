// The checker's side of the wasm boundary.
import * as wasm from "#wasm";
import type { CheckedProblem, Verdict } from "../../engine/contract";
import { guarded } from "../../engine/error";
import { paced, type Reply } from "../../engine/slices";
import { type Input, isJudgeText } from "../../state/figure";
import type { CheckMode } from "../state/page";

/** All that a check depends on, but for the output. */
export function subjectOf(
  { problem, model, text, case: chosen, sides, modulus }: Input,
  mode: CheckMode,
): CheckedProblem {
  const judge = model === undefined || isJudgeText(text);
  return { problem, model, input: mode === "input" ? { text, judge, case: chosen, sides, modulus } : undefined };
}

async function finished<T>(open: () => { step(): Reply<T>; free(): void }, signal: AbortSignal): Promise<T> {
  const handle = guarded(open);
  try {
    return await paced(() => guarded(() => handle.step()), { signal });
  } finally {
    handle.free();
  }
}

/** A text for each run of a program. */
export async function inputsFor(subject: CheckedProblem, signal: AbortSignal): Promise<string[]> {
  return (await finished(() => new wasm.HandoutsHandle(subject), signal)).inputs;
}

export function check(subject: CheckedProblem, output: string, signal: AbortSignal): Promise<Verdict> {
  return finished(() => new wasm.CheckHandle(subject, output), signal);
}
