// A paste into one of a game's fields. The engine tells its shape, and the fields say what each shape does to them.

import type { Block } from "../engine/contract";
import { attempt, describe, InputError } from "../engine/error";
import { placePaste } from "../engine/source";
import type { FieldsContext } from "../scene/fields";
import type { PasteNotice, Reading } from "../ui/paste-notice";
import { pastedText } from "../ui/text-edit";

/** A longer text is a whole input, which is read in slices. */
const LONGEST_BLOCK = 1 << 20;

/** `column` is the field that has the cursor. `readingsOf` gives the likelier reading first. */
export function handlePaste(
  event: ClipboardEvent,
  column: number,
  { input, dispatch, redraw }: FieldsContext,
  notice: PasteNotice,
  readingsOf: (block: Block) => Reading[],
): void {
  const text = pastedText(event);
  const pasted = text.length > LONGEST_BLOCK ? undefined : attempt(() => placePaste(input.problem, text, column));
  if (!(pasted instanceof InputError) && pasted?.shape === "cell") return;
  event.preventDefault();
  if (pasted instanceof InputError) {
    notice.follow([{ told: ({ pasted: say, language }) => say.refused(describe(pasted, language)) }]);
  } else if (pasted?.shape === "block") notice.follow(readingsOf(pasted));
  else {
    const apply = (): void => dispatch({ type: "replace", by: "cells", edit: { text } });
    notice.follow([{ told: (words) => words.pasted.input, apply }]);
  }
  redraw();
}
