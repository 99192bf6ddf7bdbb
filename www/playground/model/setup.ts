// CodeMirror, set up for the model language. It has no history of its own, since the page's also undoes examples and fields.

import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { indentLess, indentMore, moveLineDown, moveLineUp, standardKeymap, toggleComment } from "@codemirror/commands";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { colours, TAB_SIZE } from "./colours";
import { suggest } from "./completion";
import { errorMark } from "./error-mark";
import { indentation, newLine } from "./indentation";
import { scrolling } from "./scrolling";
import type { ModelWords } from "./words";

/** Tab indents, and leaves the editor after Escape. It also goes on for a reader who has only tabbed in. */
const passingThrough = EditorView.domEventObservers({
  focus: (_, view) => view.setTabFocusMode(2 ** 31),
  click: (_, view) => view.setTabFocusMode(false),
  input: (_, view) => view.setTabFocusMode(false),
});

export function editing(): Extension {
  return [
    lineNumbers(),
    EditorView.lineWrapping,
    highlightSpecialChars(),
    EditorState.tabSize.of(TAB_SIZE),
    EditorState.languageData.of(() => [{ commentTokens: { line: "#" } }]),
    colours,
    indentation,
    errorMark,
    scrolling,
    passingThrough,
    keymap.of([
      { key: "Enter", run: newLine, shift: newLine },
      { key: "Tab", run: (view) => acceptCompletion(view) || indentMore(view), shift: indentLess },
      { key: "Mod-]", run: indentMore },
      { key: "Mod-[", run: indentLess },
      { key: "Mod-/", run: toggleComment },
      { key: "Alt-ArrowUp", run: moveLineUp },
      { key: "Alt-ArrowDown", run: moveLineDown },
      ...standardKeymap,
    ]),
  ];
}

/** The parts that change with the page's language. */
export function wording(say: ModelWords): Extension {
  return [
    EditorView.contentAttributes.of({ "aria-label": say.label, tabindex: "0" }),
    EditorState.phrases.of(say.codeMirror),
    autocompletion({ override: [(context) => suggest(context, say)], icons: false }),
  ];
}
