// Everything that can be done to the playground, and what each does to its state.

import type { ProblemName } from "../../games";
import type { Params } from "../../link/format";
import { type FigureAction, reduceFigure, revealAfterReplacing, sameInput } from "../../state/figure";
import type { Settings } from "../../state/settings";
import type { UndoAction } from "../../state/undoable";
import { goesOnTyping, record, redo, replaceDraft, undo, type Workspace, withViewsOf } from "../../state/workspace";
import { areOwnViews } from "../examples";
import type { LessonName } from "../lesson/steps";
import { answerQuestion, closeLesson, goToStep, isAsking, withHiding } from "./lesson";
import {
  type CheckMode,
  draftOf,
  figureOf,
  type LinkNotice,
  type PageState,
  type ShareOptions,
  stepped,
  topLayer,
  withTopLayer,
} from "./page";
import { actOnPreview, closePreview, openPreview, withSharedViews } from "./preview";
import { openLink, type Place, returnTo, switchTab } from "./travel";

export type PageAction =
  | { type: "figure"; action: FigureAction }
  | { type: "openExample"; settings: Settings }
  | UndoAction
  | { type: "dismissUndo" }
  | { type: "openTab"; tab: ProblemName }
  | { type: "goToStep"; step: number; lesson?: LessonName }
  | { type: "answer"; chosen?: number }
  | { type: "closeLesson" }
  | { type: "check"; mode?: CheckMode }
  | { type: "setOutput"; name: string; text: string }
  | { type: "present"; present: PageState["present"] }
  | { type: "prefer"; preferences: Pick<PageState, "lang" | "theme"> }
  | { type: "openShare" }
  | { type: "setShare"; options: Partial<ShareOptions> }
  | { type: "preview"; action: FigureAction | UndoAction }
  | { type: "closeShare" }
  | { type: "openLink"; params: Params; notice?: LinkNotice }
  | { type: "return"; place: Place }
  | { type: "notify"; notice?: LinkNotice };

function actOnFigure(state: PageState, action: FigureAction): PageState {
  if (isAsking(state) && (action.type === "revealRow" || action.type === "revealAll")) return answerQuestion(state);
  const { workspace } = topLayer(state);
  const figure = reduceFigure(figureOf(state), action);
  if (sameInput(workspace.now.input, figure.input)) {
    const next = withTopLayer(state, record(workspace, action, figure), figure.reveal);
    if (action.type === "choose" && action.choices.views) return withSharedViews(next, undefined);
    return action.type === "hideAfter" || action.type === "revealAll"
      ? withHiding(next, action.type === "hideAfter")
      : next;
  }
  // A link's range was chosen for the link's input.
  const recorded = record(workspace, action, { ...figure, display: { ...figure.display, range: undefined } });
  // An edit can end the game within the rows that were revealed. A question needs its rows, though.
  const edited = withTopLayer(state, recorded, isAsking(state) ? figure.reveal : revealAfterReplacing(figure.reveal));
  return goesOnTyping(workspace, action) ? edited : stepped(edited, action.type === "replace" ? action.by : undefined);
}

function openExample(state: PageState, settings: Settings): PageState {
  const { workspace, reveal } = topLayer(state);
  const { now } = workspace;
  const example = draftOf({ ...settings, problem: state.tab }, "example");
  const next = areOwnViews(state.tab, now.display.views) ? withViewsOf(now, example) : example;
  const opened = withTopLayer(state, replaceDraft(workspace, next), revealAfterReplacing(reveal));
  if (sameInput(now.input, next.input)) return opened;
  // After an untouched example, Undo still brings back what that one replaced.
  const replacesOwn = now.origin !== "example" || state.undoNotice === "example";
  return stepped(opened, replacesOwn ? "example" : undefined);
}

function undoOrRedo(state: PageState, move: (workspace: Workspace) => Workspace): PageState {
  const { workspace, reveal } = topLayer(state);
  const moved = move(workspace);
  return moved === workspace ? state : stepped(withTopLayer(state, moved, revealAfterReplacing(reveal)));
}

export function reducePage(state: PageState, action: PageAction): PageState {
  switch (action.type) {
    case "figure":
      return actOnFigure(state, action.action);
    case "openExample":
      return openExample(state, action.settings);
    case "undo":
      return undoOrRedo(state, undo);
    case "redo":
      return undoOrRedo(state, redo);
    case "dismissUndo":
      return { ...state, undoNotice: undefined };
    case "openTab":
      return action.tab === state.tab ? state : stepped(switchTab(state, action.tab));
    case "goToStep":
      return goToStep(state, action.step, action.lesson);
    case "answer":
      return answerQuestion(state, action.chosen);
    case "closeLesson":
      return closeLesson(state);
    case "check":
      return { ...(action.mode ? closeLesson(state) : state), check: action.mode };
    case "setOutput":
      return { ...state, outputs: { ...state.outputs, [action.name]: action.text } };
    case "present":
      return { ...state, present: action.present, undoNotice: undefined };
    case "prefer":
      return { ...state, ...action.preferences };
    case "openShare":
      return openPreview(state);
    case "setShare":
      return {
        ...state,
        share: { ...state.share, ...action.options },
        preview:
          state.preview && ("autoplay" in action.options ? { ...state.preview, playhead: undefined } : state.preview),
      };
    case "preview":
      return actOnPreview(state, action.action);
    case "closeShare":
      return closePreview(state);
    case "openLink":
      return { ...openLink(state, action.params), linkNotice: action.notice };
    case "return":
      return returnTo(state, action.place);
    case "notify":
      return action.notice === state.linkNotice ? state : { ...state, linkNotice: action.notice };
  }
}
