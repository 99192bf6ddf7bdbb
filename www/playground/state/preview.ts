// Share's preview: a copy of the figure, which is what the links and snippets are made from.
import { type FigureAction, type FigureState, reduceFigure, sameInput } from "../../state/figure";
import { figureOf, type PageState, type Preview, topLayer, withTopLayer } from "./page";
import { setAside } from "./workspace";

/** `usualViews` stand in for the page's own, which would make a figure several screens tall. */
export function openPreview(state: PageState, usualViews: string[]): PageState {
  const figure = figureOf(state);
  const { views, caption } = figure.display;
  return {
    ...state,
    share: { ...state.share, format: undefined, caption: state.share.caption ?? caption },
    preview: { figure: { ...figure, display: { ...figure.display, views: views.length > 0 ? views : usualViews } } },
  };
}

export function reducePreview({ figure, playhead }: Preview, action: FigureAction): Preview {
  if (action.type === "advance") return { figure, playhead: action.turn };
  return { figure: reduceFigure(figure, action), playhead: "turn" in action ? undefined : playhead };
}

/** An input that was edited in the preview stays one Undo away. */
export function closePreview(state: PageState): PageState {
  const { workspace, reveal } = topLayer(state);
  const figure = state.preview?.figure;
  const closed = { ...state, preview: undefined };
  if (!figure || sameInput(figure.input, workspace.now.input)) return closed;
  const edited = setAside(workspace, { input: figure.input, display: figure.display, origin: "user" });
  return { ...withTopLayer(closed, edited, reveal), undoNotice: "preview" };
}

/** The figure that is shared. */
export function sharedFigure({ share, theme }: PageState, { figure }: Preview, language: string): FigureState {
  const display = { ...figure.display, caption: share.caption || undefined, autoplay: share.autoplay };
  return { ...figure, display, lang: language, theme: share.theme ?? theme ?? "light", editable: share.editable };
}
