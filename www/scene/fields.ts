// What a problem's input fields are given, and what they owe.
import type { TemplateResult } from "lit/html.js";
import type { InputError } from "../engine/error";
import type { FigureAction, Input } from "../state/figure";
import type { UndoAction } from "../state/undoable";
import type { Words } from "../words";
import type { Scene } from "./scene";

export interface FieldsContext {
  input: Input;
  words: Words;
  /** Absent while the input is wrong or still being read. */
  scene?: Scene;
  error?: InputError;
  dispatch(action: FigureAction | UndoAction): void;
  redraw(): void;
}

/** Fields show the current text and no other, and write back whatever is typed, valid or not. */
export interface Fields {
  /**
   * Takes up the current text, and tells whether the fields can show it. `transcript` gives its cells in the
   * judge's order, if it has been read and has rows and cells.
   */
  take(input: Input, transcript: () => string | undefined): boolean;
  /** An error's message without its line, if it is in a field on show. */
  describe(error: InputError, context: FieldsContext): string | undefined;
  /** `alert` is the error's message, for the fields to put in its place. */
  render(context: FieldsContext, alert: TemplateResult): TemplateResult;
}
