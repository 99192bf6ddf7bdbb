import type { Language } from "../engine/error";
import type { GameName, ProblemName } from "../games";
import type { FigureAction, FigureState } from "../state/figure";
import type { Words } from "../words";
import type { PageState } from "./state/page";
import type { PageAction } from "./state/reduce";
import type { PageWords } from "./words";

/** What each part of the playground is given to render with. */
export interface Context {
  state: PageState;
  problem: ProblemName;
  /** What the page's figure shows. */
  figure: FigureState;
  language: Language;
  words: Words;
  say: PageWords;
  dispatch(action: PageAction): void;
  /** Short for dispatching an action on the figure. */
  act(action: FigureAction): void;
  /** Gives the figure the focus, so that the next key goes to it and not to the button just pressed. */
  focusFigure(): void;
  /** Brings a view into sight, once it is drawn. */
  scrollToView(name: string): void;
  copy(text: string | Promise<string>): void;
  redraw(): void;
}

export interface GameContext extends Context {
  problem: GameName;
}

export function isGame(context: Context): context is GameContext {
  return context.problem !== "model";
}

export function isPractising({ figure }: Context): boolean {
  return figure.display.practice !== undefined;
}
