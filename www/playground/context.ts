import type { Language } from "../engine/error";
import type { Settings } from "../figure/settings";
import type { ProblemName } from "../games";
import type { Words } from "../words";
import type { PageWords } from "./words";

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
  copy(text: string): void;
  redraw(): void;
}
