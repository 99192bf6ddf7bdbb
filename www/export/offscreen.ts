// Draws a figure away from the screen, waiting for every value.
import type { Language } from "../engine/error";
import { type Pacing, paced } from "../engine/slices";
import type { Problem } from "../figure/game";
import { Loader } from "../figure/loader";
import { themeOf } from "../figure/palette";
import { Scene } from "../figure/scene";
import type { Settings } from "../figure/settings";
import { Work } from "../figure/work";
import { problemOf } from "../games";

export interface Subject {
  settings: Settings;
  language: Language;
}

class Studio {
  readonly #loader = new Loader();
  readonly #work = new Work();

  constructor(
    readonly subject: Subject,
    readonly signal?: AbortSignal,
  ) {}

  /** Calls `use` until it has had all that it asks for. Throws the engine's refusal, if there is one. */
  async shoot<T>(
    use: (scene: Scene, problem: Problem) => T,
    changes: Settings = {},
    onProgress?: Pacing["onProgress"],
  ): Promise<T> {
    const [settings, work, loader] = [{ ...this.subject.settings, ...changes }, this.#work, this.#loader];
    const problem = problemOf(settings) as Problem;
    const attempt = (): [T] | number => {
      if (work.busy && !work.resume()) return work.progress;
      work.begin();
      loader.update(settings, work);
      if (loader.error) throw loader.error;
      if (!loader.answers || !loader.fresh) return 0;
      const scene = new Scene(problem, loader.answers, work, {
        settings,
        language: this.subject.language,
        theme: themeOf(settings.theme),
      });
      const result = use(scene, problem);
      return work.busy ? work.progress : [result];
    };
    return (await paced(attempt, { signal: this.signal, onProgress }))[0];
  }

  free(): void {
    this.#loader.free();
  }
}

/** Lends a studio, and frees it however the work ends. */
export async function inStudio<T>(
  subject: Subject,
  signal: AbortSignal | undefined,
  work: (studio: Studio) => Promise<T>,
): Promise<T> {
  const studio = new Studio(subject, signal);
  try {
    return await work(studio);
  } finally {
    studio.free();
  }
}
