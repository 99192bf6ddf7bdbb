// Fits the figure to the window. The leading picture gives up height first, and then the type gives up its enlargement.
import type { Figure } from "../figure/figure";

/** At scale 1. */
const LEAST_ROOM = 230;
const SCALE_STEP = 0.05;

/** It only ever shrinks until it starts over, so that the figure doesn't jump from one turn to the next. */
export class Fit {
  #subject?: string;

  constructor(
    readonly figure: Figure,
    readonly element: HTMLElement,
  ) {}

  /** Starts over from `scale`, if what is on show or the window has changed. */
  begin(subject: unknown[], scale: number, room?: number): void {
    const key = JSON.stringify([subject, scale, room]);
    if (key === this.#subject) return;
    this.#subject = key;
    this.figure.scale = scale;
    this.figure.room = room;
  }

  #bounds(selector: string): Pick<DOMRect, "top" | "bottom"> {
    return this.element.shadowRoot?.querySelector(selector)?.getBoundingClientRect() ?? { top: 0, bottom: 0 };
  }

  /** How far down the last of these parts of the figure reaches, with the page scrolled to its top. */
  bottomOf(selector: string): number {
    const parts = [
      ...(this.element.shadowRoot?.querySelectorAll(selector) ?? []),
      ...this.element.querySelectorAll(selector),
    ];
    // The views slide down beside long inputs, and a card doesn't.
    const slid = this.#bounds(".drawn").top - this.#bounds(".views").top;
    const bottoms = parts.map(
      (part) => part.getBoundingClientRect().bottom - (part.closest('[slot="card"]') ? 0 : slid),
    );
    return scrollY + Math.max(...bottoms);
  }

  /** How much of the leading picture lies under the turn control, which an explanation has pushed up. */
  get covered(): number {
    const lead = ".drawn:has(.drawer) .pictured";
    return this.#bounds(`${lead} .drawing`).bottom - this.#bounds(`${lead} .controls`).top;
  }

  /** Takes a step towards making up for `overflow` pixels, and tells whether there was one to take. */
  shrink(overflow: number, leastScale = this.figure.scale): boolean {
    const { figure } = this;
    if (overflow <= 0) return false;
    const height = (this.element.shadowRoot?.querySelector(".pictured .drawing")?.clientHeight ?? 0) / figure.scale;
    const room = Math.max(LEAST_ROOM, Math.floor(height - overflow / figure.scale));
    if (room < Math.min(height - 1, figure.room ?? Infinity)) figure.room = room;
    else if (figure.scale - SCALE_STEP > leastScale - 0.01) {
      figure.scale = Math.round((figure.scale - SCALE_STEP) * 100) / 100;
      figure.room = undefined;
    } else return false;
    return true;
  }
}
