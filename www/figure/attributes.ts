// Keeps an element's attributes and its figure's state the same, in both directions.

import { pageAddress } from "../link/address";
import type { Problems } from "../scene/game";
import { type FigureAction, type FigureState, sameInput } from "../state/figure";
import { readSettings, SETTINGS, type Settings, writeSettings } from "../state/settings";
import { reduceUndoable, type UndoAction, undoableOf } from "../state/undoable";
import { Figure } from "./figure";
import { languageAround } from "./surroundings";

export class Binding {
  readonly figure: Figure;
  /** Takes the reader's actions in the element's stead, and then owns the state: see `show`. */
  controller?: (action: FigureAction | UndoAction) => void;
  /** What a controller last had written. */
  #written: Settings = {};
  #writing = false;

  constructor(
    readonly element: HTMLElement,
    root: HTMLElement,
    readonly problems: Problems,
    playground: string,
  ) {
    const state = readSettings({}, problems);
    this.figure = new Figure(
      {
        root,
        problems,
        dispatch: (action) => (this.controller ? this.controller(action) : this.#act(action)),
        language: () => languageAround(element),
        playground: () => pageAddress(element.getAttribute("playground") ?? playground, document.baseURI),
      },
      state,
    );
  }

  /** The page has changed an attribute. */
  read(): void {
    if (this.#writing) return;
    const settings = SETTINGS.map((name) => [name, this.element.getAttribute(name) ?? undefined]);
    const { input, display, ...rest } = readSettings(Object.fromEntries(settings), this.problems);
    const before = this.figure.state;
    // A page that steps back through its figure doesn't mean to shorten the timeline.
    const same = sameInput(before.input, input);
    const extent = Math.max(display.extent, same ? before.display.extent : 0);
    if (!same) this.figure.history = undefined;
    this.figure.state = { ...rest, input, display: { ...display, extent } };
  }

  /** Writes what has changed and no more, so that a page's own attributes stay as it wrote them. */
  show(state: FigureState): void {
    const before = this.controller ? this.#written : writeSettings(this.figure.state);
    this.#written = writeSettings(state);
    this.#writing = true;
    for (const name of SETTINGS.filter((it) => before[it] !== this.#written[it])) {
      const value = this.#written[name];
      if (value === undefined) this.element.removeAttribute(name);
      else this.element.setAttribute(name, value);
    }
    this.#writing = false;
    this.figure.state = state;
  }

  /** A change by the reader or by playback, which the page is told of. */
  #act(action: FigureAction | UndoAction): void {
    const before = this.figure.state;
    const { figure: state, workspace } = reduceUndoable(
      { figure: before, workspace: this.figure.history ?? undoableOf(before).workspace },
      action,
    );
    this.figure.history = workspace;
    this.show(state);
    const tell = (type: string, detail: object): void => {
      this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
    };
    if (!sameInput(before.input, state.input)) tell("inputchange", { input: state.input.text });
    if (before.display.turn !== state.display.turn) tell("turnchange", { turn: state.display.turn });
  }
}
