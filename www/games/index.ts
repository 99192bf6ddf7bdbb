// The problems that a figure can show. A new one needs a folder of its own and a line here.
import type { Problems } from "../scene/game";
import { model } from "./model";
import { mukjjippa } from "./mukjjippa";
import { vampiros } from "./vampiros";

export const PROBLEMS = { mukjjippa, vampiros, model } satisfies Problems;

export type ProblemName = keyof typeof PROBLEMS;

/** The two that have a lesson of their own. */
export type GameName = Exclude<ProblemName, "model">;
