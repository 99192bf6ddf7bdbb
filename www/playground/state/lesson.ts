// Moving through a lesson. It never touches the reader's own input.

import type { ProblemName } from "../../games";
import { type Input, USUAL_MODULUS, USUAL_SIDES } from "../../state/figure";
import { clamp, wholeNumber } from "../../state/numbers";
import { writeSettings } from "../../state/settings";
import { type Draft, setAside, workspaceOf } from "../../state/workspace";
import { STEPS, type Step } from "../lesson/steps";
import { draftOf, figureOf, type Lesson, type PageState, stepped, withOwnWorkspace } from "./page";

/** The nearest step to a number, if the problem has a lesson. */
export function stepAt(problem: ProblemName, wanted: number): { number: number; step: Step } | undefined {
  if (problem === "model") return undefined;
  const number = clamp(wanted, 1, STEPS[problem].length);
  return { number, step: STEPS[problem][number - 1] as Step };
}

/** Whether a step's words are about this input. A link, or the grid, may lay the same numbers out otherwise. */
export function speaksOf(step: Step, { text, sides, modulus }: Input): boolean {
  const flat = (it: string): string => it.slice(0, 1000).trim().replace(/\s+/g, " ");
  const texts = [step.settings.input, step.question?.shows.input];
  const isUsual = (typed: string | undefined, usual: number): boolean => typed === undefined || typed === String(usual);
  return (
    isUsual(sides, USUAL_SIDES) && isUsual(modulus, USUAL_MODULUS) && texts.some((it) => it && flat(it) === flat(text))
  );
}

export function isAsking({ tab, lesson }: PageState): boolean {
  return lesson !== undefined && !lesson.answer && stepAt(tab, lesson.step)?.step.question !== undefined;
}

/** The last thing that the reader typed into a lesson. */
function typedIn(lesson: Lesson | undefined): Draft | undefined {
  return lesson && [...lesson.workspace.past, lesson.workspace.now].findLast(({ origin }) => origin === "user");
}

/** Puts another lesson, or none, in the place of the open one. What was typed there stays one Undo away. */
export function withLesson(state: PageState, lesson: Lesson | undefined): PageState {
  const typed = typedIn(state.lesson);
  if (!typed) return { ...state, lesson };
  if (lesson) return { ...state, lesson: { ...lesson, workspace: setAside(lesson.workspace, typed) } };
  return { ...withOwnWorkspace(state, setAside(state.workspaces[state.tab], typed)), lesson };
}

/** A reader who has hidden the answer finds the next step hidden too. */
export function keptHidden(state: PageState, next: Lesson): Lesson {
  const hiding = state.lesson?.hiding ?? state.reveal !== undefined;
  return hiding ? { ...next, hiding, reveal: next.reveal ?? 0 } : next;
}

/** Hiding in a lesson outlasts it. Revealing there shows the lesson's answers, and not the reader's own. */
export function withHiding(state: PageState, hiding: boolean): PageState {
  if (!state.lesson) return state;
  return { ...state, lesson: { ...state.lesson, hiding }, reveal: hiding ? (state.reveal ?? 0) : state.reveal };
}

function noticeOnLeaving({ lesson }: PageState): "lesson" | undefined {
  return lesson?.workspace.now.origin === "user" ? "lesson" : undefined;
}

export function goToStep(state: PageState, wanted: number): PageState {
  const found = stepAt(state.tab, wanted);
  if (found?.number !== wanted) return state;
  const { settings } = found.step;
  const workspace = workspaceOf(draftOf({ ...settings, problem: state.tab }, "example"));
  const lesson = keptHidden(state, { step: wanted, workspace, reveal: wholeNumber(settings.reveal), hiding: false });
  return stepped({ ...withLesson(state, lesson), check: undefined }, noticeOnLeaving(state));
}

export function closeLesson(state: PageState): PageState {
  return state.lesson ? stepped(withLesson(state, undefined), noticeOnLeaving(state)) : state;
}

/** Shows what the step's question was about. An input that the reader has changed stays. */
export function answerQuestion(state: PageState, chosen?: number): PageState {
  const { lesson } = state;
  const step = lesson && stepAt(state.tab, lesson.step)?.step;
  if (!lesson || !step?.question || lesson.answer) return state;
  const { now } = lesson.workspace;
  const shown = draftOf({ ...writeSettings(figureOf(state)), zoom: undefined, ...step.question.shows }, now.origin);
  const input = speaksOf(step, now.input) ? shown.input : now.input;
  const workspace = { ...lesson.workspace, now: { ...shown, input } };
  return { ...state, lesson: { ...lesson, workspace, reveal: undefined, answer: { chosen } } };
}
