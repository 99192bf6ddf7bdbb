// HP cut into hits: why only A = ⌈EV1/D⌉ and B = ⌈EV2/D⌉ matter.

import type { Marks } from "../../scene/marks";
import type { Scene } from "../../scene/scene";
import type { Drawing, View } from "../../scene/view";
import { box, keyed, outline } from "../../views/ink";
import { measure, paragraph, shortened, text } from "../../views/text";
import { count } from "../../words/count";

const MOST_PIECES = 60;

function draw({ facts, palette, words }: Scene, width: number): Drawing {
  const { ev1, ev2, a, b, d } = facts.fight();
  const step = (width - 2) / Math.max(a, b);
  const sums = [`A = ⌈${count(ev1)} / ${count(d)}⌉ = ${count(a)}`, `B = ⌈${count(ev2)} / ${count(d)}⌉ = ${count(b)}`];
  const player = (side: 0 | 1, hp: number, hits: number): Marks => {
    const top = side * 62;
    const name = words.shrink.player(side + 1);
    const [colour, soft, ink] = side
      ? [palette.b, palette.bLight, palette.bText]
      : [palette.a, palette.aLight, palette.aText];
    const gap = Math.min(5, step * 0.2);
    const piece = (_: unknown, i: number): Marks => {
      const held = Math.min(d, hp - i * d);
      const filled = ((step - gap) * held) / d;
      const label = measure(count(held)) + 4 < filled ? count(held) : "";
      return [
        keyed(`${side} ${i}`, box(1 + i * step, top + 24, filled, 28, soft)),
        keyed(`${side} ${i} whole`, outline(1 + i * step, top + 24, step - gap, 28, colour)),
        text(1 + i * step + filled / 2, top + 38, label, { fill: palette.ink, anchor: "middle" }),
      ];
    };
    const pieces =
      Math.max(a, b) <= MOST_PIECES
        ? Array.from({ length: hits }, piece)
        : box(1, top + 24, Math.max(1, hits * step), 28, soft);
    const sumAt = measure(name, 12, true) + 10;
    return [
      text(0, top + 11, name, { fill: ink, bold: true }),
      text(sumAt, top + 11, shortened(sums[side] as string, width - sumAt), { fill: palette.ink }),
      pieces,
    ];
  };
  const remark = words.shrink.note(d, a + b);
  const note = paragraph(remark, 0, 122, width, { fill: palette.muted });
  return {
    height: note.bottom,
    alt: `${sums.join(", ")}. ${remark}`,
    marks: [player(0, ev1, a), player(1, ev2, b), note.marks],
  };
}

export const shrink: View = { half: true, timeless: true, title: ({ words }) => words.shrink.title, draw };
