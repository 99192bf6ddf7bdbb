// Keeps an SVG element showing a drawing, and moves it from each to the next.
import { easeCubicOut, easeSinInOut } from "d3-ease";
import { AsyncDirective, directive } from "lit/async-directive.js";
import { type ElementPart, nothing } from "lit/html.js";
import type { Mark } from "../scene/marks";
import { type Tween, tween } from "../scene/motion";
import { renderMarks } from "../scene/render";
import { type Input, sameInput } from "../state/figure";

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Milliseconds for an edit, and for a change that comes while the last is still under way. */
const EDIT = 280;
const CATCH_UP = 160;

/** What a drawing is of. */
export interface Occasion {
  input: Input;
  turn: number;
  revealed: number;
  /** Whatever else makes another picture altogether, such as the view and its size. */
  setting: string;
  /** Milliseconds for a change of turn. */
  duration: number;
}

interface Motion {
  from: Mark[];
  frames: Tween<Mark[]>;
  start: number;
  duration: number;
  ease(time: number): number;
}

class Animator extends AsyncDirective {
  #element?: Element;
  #occasion?: Occasion;
  #shown: Mark[] = [];
  #motion?: Motion;
  #request = 0;

  /** Without marks, the picture stays as it is until they come. */
  render(_marks: Mark[] | undefined, _moment: Occasion): typeof nothing {
    return nothing;
  }

  override update({ element }: ElementPart, [marks, occasion]: Parameters<this["render"]>): typeof nothing {
    const last = this.#occasion;
    // What has just been hidden must not linger, even for a frame.
    const follows = last?.setting === occasion.setting && last.revealed <= occasion.revealed;
    this.#element = element;
    if (!marks && follows) return nothing;
    this.#occasion = occasion;
    const motion = follows && !reducedMotion.matches ? this.#motionFrom(last, occasion) : undefined;
    this.#motion = marks && motion && { ...motion, frames: tween(motion.from, marks) };
    if (this.#motion) this.#move();
    else this.#show(marks ?? []);
    return nothing;
  }

  /** A drawing of the same occasion, as for the pointer, takes over the motion that is under way. */
  #motionFrom(last: Occasion, { input, turn, duration }: Occasion): Omit<Motion, "frames"> | undefined {
    const isEdit = !sameInput(last.input, input);
    if (!isEdit && last.turn === turn) return this.#motion;
    const start = { from: this.#shown, start: performance.now() };
    if (this.#motion || isEdit) return { ...start, duration: isEdit ? EDIT : CATCH_UP, ease: easeCubicOut };
    return { ...start, duration, ease: easeSinInOut };
  }

  readonly #move = (): void => {
    const motion = this.#motion;
    if (!motion) return;
    const time = Math.min(1, (performance.now() - motion.start) / motion.duration);
    this.#show(motion.frames(time < 1 ? motion.ease(time) : 1));
    cancelAnimationFrame(this.#request);
    if (time < 1) this.#request = requestAnimationFrame(this.#move);
    else this.#motion = undefined;
  };

  #show(marks: Mark[]): void {
    this.#shown = marks;
    if (this.#element) renderMarks(this.#element, marks);
  }

  override disconnected(): void {
    cancelAnimationFrame(this.#request);
  }
}

export const animate = directive(Animator);
