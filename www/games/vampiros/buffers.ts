// The editorial's two rolling buffers. They stay where they are, and their roles swap each round.

import { nothing, type SVGTemplateResult, svg } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Shown } from "../../engine/contract";
import { chanceOf, oneState, percentage } from "../../engine/quantity";
import { cellOf, statesInSight } from "../../scene/focus";
import type { Scene } from "../../scene/scene";
import type { Drawing, View } from "../../scene/view";
import { arrow } from "../../views/arrows";
import { box, fitted, horizontal, measure, paragraph, text } from "../../views/ink";

const HEIGHT = 32;
/** The top of dp[0] and of dp[1]. */
const TOPS = [44, 136] as const;

function draw(scene: Scene, width: number): Drawing {
  const { about, palette, words, turn, game } = scene;
  const say = words.buffers;
  const states = statesInSight(scene, Math.floor(width / 54));
  const first = states[0] ?? 0;
  const step = Math.min(130, width / states.length);
  const x = (state: number): number => (state - first + 0.5) * step;
  const written = turn % 2 ? 1 : 0;
  const read = turn % 2 ? 0 : 1;
  const held = (round: number, state: number): Shown | undefined =>
    round < 0 ? undefined : scene.numbers.value(cellOf(scene, round, state, true));
  const centred = { anchor: "middle", fill: palette.ink } as const;
  const zero = (state: number, buffer: 0 | 1): SVGTemplateResult =>
    text(x(state), TOPS[buffer] + HEIGHT / 2, "0", { ...centred, fill: palette.muted });
  const cell = (state: number): SVGTemplateResult => {
    const now = held(turn, state);
    const before = held(turn - 1, state);
    const old = fitted(before, step - 6);
    const y = TOPS[read] + HEIGHT / 2;
    const struck = horizontal(y, x(state) - measure(old) / 2 - 2, x(state) + measure(old) / 2 + 2, palette.error, 1.5);
    return svg`${TOPS.map((top) => box(x(state) - step / 2 + 1.5, top, step - 3, HEIGHT, palette.panel, 3))}
      ${text(x(state), 10, game.state(state).detail, { ...centred, fill: palette.muted, size: 11 })}
      ${
        now?.size
          ? svg`<g class="written">
        ${box(x(state) - step / 2 + 1.5, TOPS[written], step - 3, HEIGHT, palette.mark, 3)}
        ${text(x(state), TOPS[written] + HEIGHT / 2, fitted(now, step - 10), { ...centred, bold: true })}</g>`
          : zero(state, written)
      }
      ${before?.size ? svg`${text(x(state), y, old, centred)}<g class="cleared">${struck}</g>` : zero(state, read)}`;
  };
  const edge = (buffer: 0 | 1): number => (buffer ? TOPS[1] : TOPS[0] + HEIGHT);
  const pushes = states
    .filter((state) => held(turn - 1, state)?.size && !scene.states.isFinished(state))
    .flatMap((from) =>
      [from - 1, from + 1]
        .filter((to) => states.includes(to))
        .map((to) => {
          const lean = (to - from) * step * 0.12;
          const { d, head, along } = arrow([x(from) + lean, edge(read)], [x(to) - lean, edge(written)], 1, false, 1.5);
          const colour = to > from ? palette.a : palette.b;
          const [labelX, labelY] = along[2] ?? [0, 0];
          return svg`<path d=${d} stroke=${colour} stroke-width="1.5" fill="none"/><path d=${head} fill=${colour}/>
        ${text(labelX, labelY, to > from ? "×w" : "×l", { ...centred, symbol: true, size: 14, halo: palette.paper })}`;
        }),
    );
  const role = (buffer: 0 | 1): string =>
    turn === 0 ? (buffer ? say.empty : say.first) : buffer === read ? say.read : say.written;
  const label = (buffer: 0 | 1): SVGTemplateResult => {
    const y = buffer ? TOPS[1] + HEIGHT + 12 : TOPS[0] - 12;
    return svg`${text(2, y, `dp[${buffer}]`, { fill: palette.ink, bold: true })}
      ${text(measure("dp[0]", 12, true) + 10, y, role(buffer), { fill: buffer === read && turn > 0 ? palette.error : palette.muted })}`;
  };
  const last = about.states - 1;
  const won = scene.numbers.value(percentage(chanceOf(turn, oneState(last))));
  const sum = `${turn > 0 ? `ans += ${held(turn, last)?.text ?? "…"}  →  ` : ""}ans = ${won?.text ?? "…"}`;
  const contents = states.map((state) => held(turn, state)?.text).join(", ");
  const total = paragraph(sum, 2, TOPS[1] + HEIGHT + 26, width, { fill: palette.aText, bold: true });
  const note = paragraph(turn > 0 ? say.next(written) : "", 2, total.bottom, width, { fill: palette.muted });
  return {
    height: note.bottom,
    alt: `${say.title(turn)}. dp[0]: ${role(0)}. dp[1]: ${role(1)}. dp[${written}] = ${contents}. ${sum}.`,
    body: svg`${keyed(turn, svg`${states.map(cell)}${turn > 0 ? svg`<g class="pushed">${pushes}</g>` : nothing}`)}
      ${label(0)}${label(1)}${total.body}${note.body}`,
  };
}

export const buffers: View = { title: ({ words, turn }) => words.buffers.title(turn), draw };
