// Everything that can be done to the playground, and what each does to its state.

import type { ProblemName } from "../../games";
import type { Params } from "../../link/format";
import { type FigureAction, reduceFigure, revealAfterReplacing, sameInput } from "../../state/figure";
import type { Settings } from "../../state/settings";
import type { UndoAction } from "../../state/undoable";
import { type Draft, goesOnTyping, record, redo, replaceDraft, undo, type Workspace } from "../../state/workspace";
import { OPENING_VIEWS } from "../examples";
import type { LessonName } from "../lesson/steps";
import { translated } from "../model/gallery";
import { ALL_DERIVED, choosersAfter, draftOf, withPicksOf } from "./derived";
import { inPageLanguage, pageLanguage } from "./language";
import { answerQuestion, closeLesson, goToStep, isAsking, leaveLesson, withHiding } from "./lesson";
import { afterModelEdit } from "./model-edit";
import {
  type CheckMode,
  figureOf,
  type LinkNotice,
  type PageState,
  type ShareOptions,
  stepped,
  topLayer,
  withTopDraft,
  withTopLayer,
} from "./page";
import { actOnPreview, closeDialog, openPreview, withShared } from "./preview";
import { openLink, type Place, returnTo, switchTab } from "./travel";

export type PageAction =
  | { type: "figure"; action: FigureAction }
  | { type: "openExample"; settings: Settings }
  /** The draft on show, with the page's settings derived anew. */
  | { type: "derive"; draft: Draft }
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
  | { type: "setCaption"; caption: string }
  | { type: "preview"; action: FigureAction | UndoAction }
  | { type: "openGallery" }
  | { type: "closeDialog" }
  | { type: "openLink"; params: Params; notice?: LinkNotice }
  | { type: "return"; place: Place }
  | { type: "notify"; notice?: LinkNotice };

function actOnFigure(state: PageState, action: FigureAction): PageState {
  if (isAsking(state) && action.type.startsWith("reveal")) return answerQuestion(state);
  const { workspace } = topLayer(state);
  const { now } = workspace;
  const { input, display, reveal } = reduceFigure(figureOf(state), action);
  const changed = { ...now, input, display, chosenBy: choosersAfter(action, now.chosenBy) };
  const by = action.type === "replace" ? action.by : undefined;
  const isModelEdit = "edit" in action && "model" in action.edit;
  // A link's range was chosen for the link's input.
  const unranged = { ...changed, display: { ...display, range: undefined } };
  const draft = isModelEdit ? afterModelEdit(now, unranged, by) : sameInput(now.input, input) ? changed : unranged;
  if (sameInput(now.input, draft.input)) {
    const next = withTopLayer(state, record(workspace, action, draft), reveal);
    if (action.type === "practise") return stepped({ ...next, check: undefined });
    if (action.type === "choose" && action.choices.views) return withShared(next, { views: undefined });
    return action.type === "hideAfter" || action.type === "revealAll"
      ? withHiding(next, action.type === "hideAfter")
      : next;
  }
  // A caption was written for the input that is replaced.
  const recorded = record(workspace, action, by && !isModelEdit ? { ...draft, shared: undefined } : draft);
  // An edit can end the game within the rows that were revealed. A question needs its rows, though.
  const edited = withTopLayer(state, recorded, isAsking(state) ? reveal : revealAfterReplacing(reveal));
  return goesOnTyping(workspace, action) ? edited : stepped(edited, by === "cells" || by === "matrix" ? undefined : by);
}

function openExample(state: PageState, settings: Settings): PageState {
  const { workspace, reveal } = topLayer(state);
  const { now } = workspace;
  const model = translated(settings.model, pageLanguage(state));
  const example = draftOf({ views: OPENING_VIEWS, ...settings, model, problem: state.tab }, "example", ALL_DERIVED);
  const next = withPicksOf(now, example);
  const opened = withTopLayer(
    { ...state, gallery: undefined },
    replaceDraft(workspace, next),
    revealAfterReplacing(reveal),
  );
  if (sameInput(now.input, next.input)) return opened;
  // After an untouched example, Undo still brings back what that one replaced.
  const replacesOwn = now.origin !== "example" || state.undoNotice === "example";
  return stepped(opened, replacesOwn ? "example" : undefined);
}

/** The checker is about the reader's own input. */
function withoutPractice(state: PageState): PageState {
  return figureOf(state).display.practice === undefined ? state : actOnFigure(state, { type: "practise" });
}

function undoOrRedo(state: PageState, move: (workspace: Workspace) => Workspace): PageState {
  const { workspace, reveal } = topLayer(state);
  const moved = move(workspace);
  if (moved === workspace) return state;
  const now = withPicksOf(workspace.now, moved.now);
  return stepped(withTopLayer(state, { ...moved, now }, revealAfterReplacing(reveal)));
}

function reduce(state: PageState, action: PageAction): PageState {
  switch (action.type) {
    case "figure":
      return actOnFigure(state, action.action);
    case "openExample":
      return openExample(state, action.settings);
    case "derive":
      return withTopDraft(state, action.draft);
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
      return leaveLesson(state);
    case "check":
      return { ...(action.mode ? withoutPractice(closeLesson(state)) : state), check: action.mode };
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
    case "setCaption":
      return withShared(state, { caption: action.caption });
    case "preview":
      return actOnPreview(state, action.action);
    case "openGallery":
      return { ...state, gallery: true };
    case "closeDialog":
      return closeDialog(state);
    case "openLink":
      return { ...openLink(state, action.params), linkNotice: action.notice };
    case "return":
      return returnTo(state, action.place);
    case "notify":
      return action.notice === state.linkNotice ? state : { ...state, linkNotice: action.notice };
  }
}

export function reducePage(state: PageState, action: PageAction): PageState {
  return inPageLanguage(reduce(state, action), action.type === "prefer" && "lang" in action.preferences);
}
