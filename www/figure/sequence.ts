import type { Sequence } from "../scene/view";
import type { Choices } from "../state/figure";

const PAUSE = 160;

export class TimedSequence implements Sequence {
  #timer?: ReturnType<typeof setTimeout>;

  constructor(readonly choose: (choices: Partial<Choices>) => void) {}

  get running(): boolean {
    return this.#timer !== undefined;
  }

  start([first, ...rest]: Partial<Choices>[]): void {
    this.stop();
    if (rest.length > 0) this.#timer = setTimeout(() => this.start(rest), PAUSE);
    if (first) this.choose(first);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
