// Fits a figure to a height. The leading picture gives up height first, and then the type gives up some of its size.
import type { Figure } from "./figure";

const SCALE_STEP = 0.05;

/** How far a figure may shrink: its scale, and the height of its leading picture at scale 1. */
interface Least {
  scale?: number;
  room?: number;
}

/** It only ever shrinks until it starts over, so that the figure doesn't jump from one turn to the next. */
export class Fit {
  #subject?: string;

  constructor(
    readonly figure: Figure,
    readonly element: HTMLElement,
  ) {}

  /** Starts over from `scale` if what is on show or the space for it has changed, and tells whether that calls for a drawing. */
  begin(subject: unknown[], scale: number, room?: number): boolean {
    const { figure } = this;
    const key = JSON.stringify([subject, scale, room]);
    if (key === this.#subject) return false;
    const differs = figure.scale !== scale || figure.room !== room;
    this.#subject = key;
    figure.scale = scale;
    figure.room = room;
    return differs;
  }

  /** Takes a step towards making up for `overflow` pixels, and tells whether there was one to take. */
  shrink(overflow: number, least: Least = {}): boolean {
    const { figure } = this;
    if (overflow <= 0) return false;
    const height = (this.element.shadowRoot?.querySelector(".pictured .drawing")?.clientHeight ?? 0) / figure.scale;
    const room = Math.max(least.room ?? 230, Math.floor(height - overflow / figure.scale));
    if (room < Math.min(height - 1, figure.room ?? Infinity)) figure.room = room;
    else if (figure.scale - SCALE_STEP > (least.scale ?? figure.scale) - 0.01) {
      figure.scale = Math.round((figure.scale - SCALE_STEP) * 100) / 100;
      figure.room = undefined;
    } else return false;
    return true;
  }
}
