// A list of results, as bars side by side.
import { extent } from "d3-array";
import { scaleLinear } from "d3-scale";
import type { ResultList } from "../scene/game";
import type { Marks } from "../scene/marks";
import type { Scene } from "../scene/scene";
import type { Drawing } from "../scene/view";
import { area, box, horizontal, keyed, shifted } from "./ink";
import { Labels } from "./labels";
import { measure, SIZE, SMALL, shortened, text } from "./text";
import { fitted, sizeOf } from "./value-text";

const MOST_BARS = 100;
const WIDEST = 96;
const TOP = 36;
const BASE = TOP + 64;
const HEIGHT = BASE + 26;

function bars(
  { numbers, palette, words }: Scene,
  { label, items: all }: ResultList,
  width: number,
): Omit<Drawing, "height"> {
  const stride = Math.ceil(all.length / MOST_BARS);
  const items = all.filter((_, i) => i % stride === 0).map((item) => ({ ...item, value: numbers.result(item.name) }));
  const [least = 0, most = 0] = extent([0, ...items.map(({ value }) => sizeOf(value) ?? 0)]);
  const y = scaleLinear([least, most > least ? most : 1], [BASE, TOP]);
  const across = Math.min(WIDEST, width / items.length);
  const labels = new Labels(width);
  const heading = stride > 1 ? `${label} · ${words.model.everyNth(stride)}` : label;
  const tallest = items.findIndex(({ value }) => value?.size === most);
  const marks = items.map(({ name, index, value }, i): Marks => {
    const size = sizeOf(value) ?? 0;
    const middle = (i + 0.5) * across;
    const written = fitted(value, Math.max(across - 4, 40), true);
    const height = Math.max(Math.abs(y(size) - y(0)), value && !value.zero && !numbers.hidden ? 1 : 0);
    return [
      keyed(name, box(middle - across * 0.4, size < 0 ? y(0) : y(0) - height, across * 0.8, height, palette.a, 1)),
      (measure(written, SIZE, true) <= across - 4 || i === tallest) &&
        labels.place(
          text(middle, y(Math.max(0, size)) - 9, written, { fill: palette.ink, bold: true, anchor: "middle" }),
        ),
      labels.place(text(middle, BASE + 11, index, { fill: palette.muted, size: SMALL, anchor: "middle" })),
      area(i * across, TOP, across, BASE - TOP, { tip: () => `${name}\n${value?.text ?? "…"}` }),
    ];
  });
  return {
    alt: `${heading}: ${items.map(({ index, value }) => `${index}: ${value?.text}`).join(", ")}.`,
    marks: [
      text(0, 9, shortened(heading, width), { fill: palette.muted }),
      horizontal(y(0), 0, across * items.length, palette.edge),
      marks,
    ],
  };
}

export function resultBars(scene: Scene, width: number): Drawing {
  const charts = (scene.game.lists ?? []).map((list) => bars(scene, list, width));
  return {
    height: charts.length * HEIGHT,
    alt: charts.map(({ alt }) => alt).join(" "),
    marks: charts.map(({ marks }, i) => keyed(i, shifted(0, i * HEIGHT, marks))),
  };
}
