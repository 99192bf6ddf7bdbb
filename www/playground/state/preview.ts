// Share's preview: a copy of the figure, which is what the links and snippets are made from.

import { type FigureAction, type FigureState, sameInput, type Theme } from "../../state/figure";
import { namesIn } from "../../state/settings";
import { reduceUndoable, type UndoAction, undoableOf } from "../../state/undoable";
import { type Draft, setAside } from "../../state/workspace";
import { OPENING_VIEWS } from "../examples";
import { type Format, seesHost } from "../share/platforms";
import { figureOf, type PageState, type Preview, topLayer, withTopDraft, withTopLayer } from "./page";

/** The views of a link that names none would make a figure several screens tall, so the flow stands in for them. */
export function openPreview(state: PageState): PageState {
  const figure = figureOf(state);
  const own = figure.display.views;
  const views = topLayer(state).workspace.now.shared?.views ?? (own.length > 0 ? own : namesIn(OPENING_VIEWS));
  return { ...state, preview: undoableOf({ ...figure, display: { ...figure.display, views } }) };
}

/** A caption and views belong to the figure that they were chosen for. Without any, they are the page's. */
export function withShared(state: PageState, shared: Draft["shared"]): PageState {
  const { now } = topLayer(state).workspace;
  return withTopDraft(state, { ...now, shared: { ...now.shared, ...shared } });
}

export function actOnPreview(state: PageState, action: FigureAction | UndoAction): PageState {
  const { preview } = state;
  if (!preview) return state;
  if (action.type === "advance")
    return { ...state, preview: { ...preview, playhead: { turn: action.turn, fill: action.fill } } };
  const playhead = "turn" in action ? undefined : preview.playhead;
  const next = { ...state, preview: { ...reduceUndoable(preview, action), playhead } };
  return action.type === "choose" && action.choices.views ? withShared(next, { views: action.choices.views }) : next;
}

/** Closes Share or the gallery. An input that was edited in the preview stays one Undo away. */
export function closeDialog(state: PageState): PageState {
  const { workspace, reveal } = topLayer(state);
  const figure = state.preview?.figure;
  const closed = { ...state, preview: undefined, gallery: undefined };
  if (!figure || sameInput(figure.input, workspace.now.input)) return closed;
  const edited = setAside(workspace, {
    ...workspace.now,
    input: figure.input,
    display: figure.display,
    origin: "user",
  });
  return { ...withTopLayer(closed, edited, reveal), undoNotice: "preview" };
}

function sharedTheme({ share, theme }: PageState, format: Format): Theme | undefined {
  const chosen = share.theme ?? (seesHost(format) ? "host" : (theme ?? "light"));
  if (chosen !== "host") return chosen;
  return format === "picture" ? "light" : undefined;
}

/** The figure that is shared. */
export function sharedFigure(state: PageState, { figure }: Preview, format: Format, language: string): FigureState {
  const { share } = state;
  const caption = topLayer(state).workspace.now.shared?.caption ?? figure.display.caption;
  const display = { ...figure.display, caption: caption || undefined, autoplay: share.autoplay };
  return { ...figure, display, lang: language, theme: sharedTheme(state, format), editable: share.editable };
}
