// A figure that keeps its own undo history: one in a post, or Share's preview.
import { type FigureAction, type FigureState, reduceFigure } from "./figure";
import { record, redo, undo, type Workspace, workspaceOf } from "./workspace";

export type UndoAction = { type: "undo" } | { type: "redo" };

export interface Undoable {
  figure: FigureState;
  workspace: Workspace;
}

export function isUndoAction(action: FigureAction | UndoAction): action is UndoAction {
  return action.type === "undo" || action.type === "redo";
}

export function undoableOf(figure: FigureState): Undoable {
  return { figure, workspace: workspaceOf({ input: figure.input, display: figure.display, origin: "link" }) };
}

export function reduceUndoable({ figure, workspace }: Undoable, action: FigureAction | UndoAction): Undoable {
  if (!isUndoAction(action)) {
    const next = reduceFigure(figure, action);
    return {
      figure: next,
      workspace: record(workspace, action, { ...workspace.now, input: next.input, display: next.display }),
    };
  }
  const moved = action.type === "undo" ? undo(workspace) : redo(workspace);
  return { figure: { ...figure, input: moved.now.input }, workspace: moved };
}
