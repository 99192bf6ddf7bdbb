// The problems that a figure can show. A new one needs a folder of its own and a line here.
import type { Problem } from "../figure/game";
import type { Settings } from "../figure/settings";
import { model } from "./model";
import { mukjjippa } from "./mukjjippa";
import { vampiros } from "./vampiros";

const PROBLEMS = { mukjjippa, vampiros, model } satisfies Record<string, Problem>;

export type ProblemName = keyof typeof PROBLEMS;

/** The two that have lessons and a checker. */
export type GameName = Exclude<ProblemName, "model">;

export function isProblem(name: string | undefined): name is ProblemName {
  return Object.hasOwn(PROBLEMS, name ?? "");
}

export function problemOf({ problem }: Settings): Problem | undefined {
  return isProblem(problem) ? PROBLEMS[problem] : undefined;
}

export function withDefaults(settings: Settings): Settings {
  const problem = settings.problem ?? (settings.model === undefined ? "mukjjippa" : "model");
  const sample = problemOf({ problem })?.sample;
  return {
    ...settings,
    problem,
    input: settings.input ?? sample?.input,
    model: sample?.model && (settings.model ?? sample.model),
  };
}
