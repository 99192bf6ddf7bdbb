// The problems that a figure can show. A new one needs a folder of its own and a line here.
import type { Problem } from "../figure/game";
import type { Settings } from "../figure/settings";
import { mukjjippa } from "./mukjjippa";
import { vampiros } from "./vampiros";

const PROBLEMS = { mukjjippa, vampiros } satisfies Record<string, Problem>;

export type ProblemName = keyof typeof PROBLEMS;

export function isProblem(name: string | undefined): name is ProblemName {
  return Object.hasOwn(PROBLEMS, name ?? "");
}

export function problemOf({ problem }: Settings): Problem | undefined {
  return isProblem(problem) ? PROBLEMS[problem] : undefined;
}

export function withDefaults(settings: Settings): Settings {
  const problem = settings.problem ?? "mukjjippa";
  return { ...settings, problem, input: settings.input ?? problemOf({ problem })?.sample };
}
