import type { Scene } from "./scene";

export const SPEEDS = [0.5, 1, 2, 4];

/** What playback needs from its figure. */
interface Stage {
  /** Absent while the figure is off screen or still working. */
  readyScene(): Scene | undefined;
  show(turn: number): void;
  redraw(): void;
}

/** Moves the turn on a timer. Long ranges go in strides, so that any of them takes about as long. */
export class Player {
  speed = 1;
  playing = false;
  #loops = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(readonly stage: Stage) {}

  /** From the end, starts over. */
  play(loops = false): void {
    const scene = this.stage.readyScene();
    this.playing = true;
    this.#loops = loops;
    if (scene && !loops) this.#step(scene);
    this.wake();
    this.stage.redraw();
  }

  pause(): void {
    this.playing = false;
    this.sleep();
    this.stage.redraw();
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  /** Stops the timer but not the playing, for a figure that is off screen. */
  sleep(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** Called after each drawing, so playback never runs ahead of the picture. */
  wake(): void {
    const scene = this.stage.readyScene();
    if (!this.playing || this.#timer !== undefined || !scene) return;
    const span = scene.range.to - scene.range.from;
    const delay = scene.turn >= scene.reach.to ? 2000 : Math.max(110, Math.min(900, 14000 / span));
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      const now = this.stage.readyScene();
      if (now) this.#step(now);
      this.stage.redraw();
    }, delay / this.speed);
  }

  #step({ turn, range, revealed, reach: whole }: Scene): void {
    const reach = { from: whole.from, to: Math.min(whole.to, revealed) };
    const span = range.to - range.from;
    const stride = span <= 150 ? 1 : 2 * Math.ceil(span / 240);
    const next = turn >= reach.to ? reach.from : Math.min(reach.to, turn + stride);
    if (next === reach.to && !this.#loops) this.playing = false;
    this.stage.show(next);
  }
}
