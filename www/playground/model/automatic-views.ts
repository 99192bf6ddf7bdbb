// A model that asks for an expectation or makes choices opens on its values, and any other on the flow.
import type { Scene } from "../../scene/scene";
import { namesIn } from "../../state/settings";
import type { Context } from "../context";
import { OPENING_VIEWS, VALUE_VIEWS } from "../examples";
import { topLayer } from "../state/page";

function viewsFor({ game: { backward } }: Scene): string {
  return backward.objective || ["mean", "sum"].includes(backward.results[0].kind) ? VALUE_VIEWS : OPENING_VIEWS;
}

/** Changes the views when the model turns from one kind to the other, unless the reader or a link has chosen others. */
export class AutomaticViews {
  #last?: string;

  follow({ state, problem, figure, act }: Context, scene: Scene | undefined): void {
    if (problem !== "model" || !scene || state.lesson) return;
    const before = this.#last;
    const now = viewsFor(scene);
    this.#last = now;
    const isOwn = topLayer(state).workspace.now.origin !== "link";
    if (isOwn && before !== now && figure.display.views.join(" ") === before) {
      queueMicrotask(() => act({ type: "choose", choices: { views: namesIn(now) } }));
    }
  }
}
