import type { Game } from "./game";
import type { Tone } from "./palette";

/** What a game's labels and bands say of each state. */
export class States {
  constructor(readonly game: Game) {}

  /** Whether the game can end at all, and so whether the mass in play is worth a mention. */
  get canFinish(): boolean {
    return this.game.bands.some(({ finished }) => finished);
  }

  nameOf(state: number): string {
    const { name, detail, full } = this.game.state(state);
    return full ?? `${name} ${detail}`;
  }

  isFinished(state: number): boolean {
    return this.game.bands[this.game.state(state).band]?.finished ?? false;
  }

  /** The ending's name, for a finished state. */
  endingOf(state: number): string | undefined {
    return this.isFinished(state) ? this.game.bands[this.game.state(state).band]?.label : undefined;
  }

  toneOf(state: number): Tone {
    return this.game.bands[this.game.state(state).band]?.tone ?? "neutral";
  }
}
