// The gallery's problems are shown in the page's language.

import type { Language } from "../../engine/error";
import type { Workspace } from "../../state/workspace";
import { languageOf } from "../../words";
import { translated } from "../model/gallery";
import type { PageState } from "./page";

export function pageLanguage({ lang, browserLang }: PageState): Language {
  return languageOf(lang ?? browserLang ?? "en");
}

/** An example is translated by itself. One that a link or the reader has brought waits until they have `switched` the language. */
export function inPageLanguage(state: PageState, switched: boolean): PageState {
  const translate = (workspace: Workspace): Workspace => {
    const { input, origin } = workspace.now;
    const model = origin === "example" || switched ? translated(input.model, pageLanguage(state)) : input.model;
    return model === input.model ? workspace : { ...workspace, now: { ...workspace.now, input: { ...input, model } } };
  };
  const { workspaces, lesson } = state;
  const model = translate(workspaces.model);
  const workspace = lesson && translate(lesson.workspace);
  if (model === workspaces.model && workspace === lesson?.workspace) return state;
  return { ...state, workspaces: { ...workspaces, model }, lesson: lesson && workspace && { ...lesson, workspace } };
}
