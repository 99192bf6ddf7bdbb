import type { Language } from "../engine/error";
import type { Settings } from "../figure/settings";
import type { GameName, ProblemName } from "../games";
import type { Words } from "../words";
import type { PageWords } from "./words";

export const PAGE_SETTINGS = ["lesson", "check", "present"] as const;

export type PageSettings = Partial<Record<(typeof PAGE_SETTINGS)[number], string>>;

/** What each part of the playground is given to render with. */
export interface Context {
  problem: ProblemName;
  settings: Settings;
  language: Language;
  words: Words;
  say: PageWords;
  /** Changes these settings of the figure, and leaves the rest. */
  change(settings: Settings): void;
  /** Shows another input: whatever belonged to the old one is dropped. */
  load(settings: Settings): void;
  /** The link's parameters that belong to the page, not to the figure. */
  page: PageSettings;
  changePage(settings: PageSettings): void;
  copy(text: string): void;
  redraw(): void;
}

export interface GameContext extends Context {
  problem: GameName;
}

export function isGame(context: Context): context is GameContext {
  return context.problem !== "model";
}
