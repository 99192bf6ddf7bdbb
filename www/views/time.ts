// The turn axis that the plots over time share.

import { ticks } from "d3-array";
import { nothing, type SVGTemplateResult, svg } from "lit";
import type { Scene } from "../scene/scene";
import type { Range } from "../state/figure";
import { clamp } from "../state/numbers";
import { count } from "../words/count";
import { line, measure, text, vertical } from "./ink";

export const AXIS_HEIGHT = 36;

/** Up to this many turns, each is a column of its own. */
const MOST_COLUMNS = 64;

export class TimeAxis {
  /** How many turns apart the samples are. Past 1 it is even, so that all samples share a parity. */
  readonly stride: number;
  readonly samples: number[] = [];
  /** The width of one turn. */
  readonly step: number;

  constructor(
    readonly range: Range,
    readonly left: number,
    readonly right: number,
    mostSamples: number,
  ) {
    const { from, to } = range;
    this.stride = to - from <= MOST_COLUMNS ? 1 : 2 * Math.ceil((to - from) / mostSamples / 2);
    for (let turn = from; turn < to; turn += this.stride) this.samples.push(turn);
    this.samples.push(to);
    this.step = (right - left) / (to - from + 1);
  }

  /** The middle of a turn's column. */
  x(turn: number): number {
    return this.left + (turn - this.range.from + 0.5) * this.step;
  }

  turnAt(x: number): number {
    return clamp(this.range.from + Math.floor((x - this.left) / this.step), this.range.from, this.range.to);
  }

  draw({ palette }: Scene, y: number, title: string): SVGTemplateResult {
    const { from, to } = this.range;
    const room = (this.right - this.left) / (measure(count(to)) * 1.6 + 34);
    const marks = ticks(from, to, Math.max(1, Math.min(to - from, room))).filter(Number.isInteger);
    const style = { fill: palette.muted, anchor: "middle" } as const;
    const label = (turn: number): SVGTemplateResult =>
      text(Math.min(this.x(turn), this.right - measure(count(turn)) / 2), y + 12, count(turn), style);
    return svg`${marks.map(label)}${text((this.left + this.right) / 2, y + 28, title, style)}`;
  }

  /** Marks the current turn: a frame round its column or, among many, a line. */
  cursor({ turn, palette }: Scene, top: number, bottom: number): SVGTemplateResult | typeof nothing {
    if (turn < this.range.from || turn > this.range.to) return nothing;
    const x = this.x(turn);
    const half = this.step / 2;
    return this.stride === 1 && half > 3
      ? line(
          [
            [x - half, top - 1],
            [x + half, top - 1],
            [x + half, bottom + 1],
            [x - half, bottom + 1],
            [x - half, top - 2],
          ],
          palette.ink,
          2,
        )
      : svg`${vertical(x, top, bottom, palette.paper, 4)}${vertical(x, top - 4, bottom + 3, palette.ink, 1.5)}`;
  }
}
