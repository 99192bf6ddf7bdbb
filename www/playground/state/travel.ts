// The page's state as a link and as a place in the browser's history, and back.

import type { ProblemName } from "../../games";
import type { Params } from "../../link/format";
import { type FigureState, NOTHING_REVEALED, revealAfterReplacing, sameInput } from "../../state/figure";
import { wholeNumber } from "../../state/numbers";
import { isOn, problemOf, readSettings, writeSettings } from "../../state/settings";
import { type Choosers, type Draft, replaceDraft, workspaceOf } from "../../state/workspace";
import { EXAMPLES, isProblem, SAMPLES, UNSTATED } from "../examples";
import { ALL_DERIVED, draftOf } from "./derived";
import { isAboutInput, keptHidden, revealOf, stepAt, withLesson } from "./lesson";
import { type CheckMode, figureOf, type Lesson, type PageState, stepped, withOwnWorkspace } from "./page";
import { closeDialog } from "./preview";

/** A link names a step of this lesson as `backwards-2`, and one of a game's by its number alone. */
const BACKWARDS = "backwards";

/** What Back returns to. The language, the theme, presenting and hiding are no part of it, and stay as they are. */
export interface Place {
  tab: ProblemName;
  draft: Draft;
  lesson?: Lesson;
  check?: CheckMode;
}

export function placeOf({ tab, workspaces, lesson, check }: PageState): Place {
  return {
    tab,
    check,
    draft: workspaces[tab].now,
    lesson: lesson && { ...lesson, workspace: workspaceOf(lesson.workspace.now) },
  };
}

/** Leaves a tab with no layer open over it. */
export function switchTab(state: PageState, tab: ProblemName): PageState {
  if (tab === state.tab) return state;
  return { ...withLesson(closeDialog(state), undefined), tab, reveal: revealAfterReplacing(state.reveal) };
}

export function returnTo(state: PageState, { tab, draft, lesson, check }: Place): PageState {
  const there = switchTab(closeDialog(state), tab);
  const own = there.workspaces[tab];
  const reveal = sameInput(own.now.input, draft.input) ? there.reveal : revealAfterReplacing(there.reveal);
  const restored = withOwnWorkspace(there, { ...replaceDraft(own, draft), typing: undefined });
  return stepped({ ...withLesson(restored, lesson && keptHidden(state, lesson)), reveal, check });
}

export function paramsOf(state: PageState, figure: FigureState = figureOf(state)): Params {
  const { lesson, check, present } = state;
  return {
    ...writeSettings({ ...figure, editable: false }),
    lesson: lesson && `${lesson.backwards ? `${BACKWARDS}-` : ""}${lesson.step}`,
    check,
    present: present && "1",
  };
}

/** A link's settings hold for its own input. Views that no input opens on are the reader's, and outlast it. */
function choosersOf({ views = "" }: Params): Choosers {
  return /^(statement )?answer (flow|values|grid|bars)$|^$/.test(views) ? {} : { views: "reader" };
}

/** A link sets everything that a link can hold. One with no input gets its lesson step's, or else a fixed one. */
export function openLink(state: PageState, params: Params): PageState {
  const backwards = params.lesson?.startsWith(BACKWARDS) || undefined;
  const wanted = wholeNumber(params.lesson?.replace(`${BACKWARDS}-`, "")) ?? 1;
  const named = backwards ? (params.problem ?? stepAt(BACKWARDS, wanted).tab) : problemOf(params);
  const tab = isProblem(named) ? named : "mukjjippa";
  const name = backwards ? BACKWARDS : tab;
  const given = Object.fromEntries(Object.entries(params).filter(([, value]) => value !== undefined));
  const found = params.lesson === undefined || name === "model" ? undefined : stepAt(name, wanted);
  const bare = (tab === "model" ? params.model : params.input) === undefined;
  const unstated = Object.keys(given).length > 0 ? UNSTATED[tab] : EXAMPLES[tab][0].settings;
  const start = bare ? (found?.tab === tab ? found.step.settings : unstated) : {};
  const settings = { ...start, ...given, problem: tab };
  const { input, reveal, lang, theme } = readSettings(settings, SAMPLES);
  const ofLesson = found !== undefined && isAboutInput(found.step, input);
  const chosenBy = found ? undefined : Object.keys(given).length > 0 ? choosersOf(given) : ALL_DERIVED;
  const draft = draftOf(settings, bare || ofLesson ? "example" : "link", chosenBy);
  const there = withLesson(switchTab(closeDialog(state), tab), undefined);
  const own = there.workspaces[tab];
  const losesTyping = !ofLesson && own.now.origin === "user" && !sameInput(own.now.input, input);
  const page = {
    ...withOwnWorkspace(there, ofLesson ? own : replaceDraft(own, draft)),
    reveal,
    lang,
    theme,
    check: isOn(params.check) ? checkModeOf(params.check) : undefined,
    present: params.present ? { inputs: false } : undefined,
  };
  const replacedBy = Object.keys(given).length > 0 ? "link" : "example";
  if (!found) return stepped(page, losesTyping ? replacedBy : undefined);
  // A link made after the reveal no longer hides the rows, so it opens with the answer shown.
  const answered = ofLesson && JSON.stringify(reveal) !== JSON.stringify(revealOf(found.step, tab));
  const hiding = reveal !== undefined && !found.step.question;
  const lesson = {
    backwards,
    step: found.number,
    workspace: workspaceOf(draft),
    reveal,
    hiding,
    answer: answered ? {} : undefined,
  };
  return stepped({ ...page, lesson, reveal: hiding ? NOTHING_REVEALED : undefined });
}

function checkModeOf(text: string | undefined): CheckMode {
  return text === "input" || text === "write" ? text : "tests";
}
