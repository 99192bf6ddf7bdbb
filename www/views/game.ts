// One seeded game, turn by turn, and its path over the plots.
import { html, nothing, type SVGTemplateResult, svg } from "lit";
import type { Played } from "../engine/contract";
import { solid } from "../scene/palette";
import type { Scene } from "../scene/scene";
import type { Drawing, View } from "../scene/view";
import { box, line, measure, outline, paragraph, pips, text, widest } from "./ink";
import type { TimeAxis } from "./time";

function playedTurns(scene: Scene, from: number, stride: number): Played[] {
  return scene.numbers.play(scene.seed, from, scene.turn, stride);
}

/** The game so far, over a plot, whenever the game itself is on show. */
export function pathOfGame(
  scene: Scene,
  axis: TimeAxis,
  y: (played: Played) => number | undefined,
): SVGTemplateResult | typeof nothing {
  if (!scene.lineup.asked.includes("game")) return nothing;
  const { ink, paper } = scene.palette;
  const points = playedTurns(scene, axis.range.from, axis.step > 1 ? 1 : axis.stride).flatMap(
    (played): [number, number][] => {
      const at = played.turn >= axis.range.from ? y(played) : undefined;
      return at === undefined ? [] : [[axis.x(played.turn), at]];
    },
  );
  const dots = points
    .slice(axis.step > 8 ? 0 : -1)
    .map(([cx, cy]) => svg`<circle cx=${cx} cy=${cy} r="3.5" fill=${ink} stroke=${paper} stroke-width="1.5"/>`);
  return svg`<g class="played">${line(points, paper, 4.5)}${line(points, ink, 1.8)}${dots}</g>`;
}

function card(scene: Scene, played: Played, left: number, width: number): SVGTemplateResult {
  const { game, palette, words } = scene;
  const middle = left + width / 2;
  const style = { anchor: "middle", fill: palette.muted } as const;
  const shown = played.turn > 0 ? game.shown(played) : [];
  const things = shown.map(({ text: label, tone = "neutral", face }, i) =>
    face !== undefined && face < 100
      ? svg`${box(middle - 14, 25, 28, 28, solid(palette, tone), 5)}
        <g transform="translate(${middle - 12} 27)" fill=${palette.paper}>${pips(face)}</g>`
      : text(middle, 39 + (i - (shown.length - 1) / 2) * 17, label, {
          ...style,
          fill: tone === "a" ? palette.aText : tone === "b" ? palette.bText : palette.ink,
        }),
  );
  const { name, detail } = game.state(played.state);
  return svg`${box(left, 0, width, 104, palette.panel, 5)}
    ${box(left, 62, width, 4, palette[scene.states.toneOf(played.state)])}
    ${text(middle, 12, played.turn > 0 ? words.turnRange(played.turn, played.turn) : words.game.start, { ...style, size: 11 })}
    ${things}
    ${text(middle, 79, name, { ...style, fill: palette.ink, bold: true })}
    ${measure(detail, 11) < width ? text(middle, 94, detail, { ...style, size: 11 }) : nothing}
    ${played.turn === scene.turn ? outline(left, 0, width, 104, palette.ink, 2, 5) : nothing}`;
}

function draw(scene: Scene, width: number): Drawing {
  const { game, words, palette } = scene;
  const last = playedTurns(scene, scene.turn, 1).at(-1);
  const names = [game.state(last?.state ?? 0).name, words.turnRange(scene.turn, scene.turn)];
  const places = Math.max(1, Math.floor(width / Math.max(84, widest(names, 12, true) + 18)));
  const turns = playedTurns(scene, Math.max(0, (last?.turn ?? 0) - places + 1), 1);
  const step = (width + 4) / places;
  const outcome = last && scene.states.isFinished(last.state) && game.bands[game.state(last.state).band]?.label;
  const remark =
    last && outcome
      ? words.game.over(last.turn, outcome)
      : scene.turn < scene.about.turns
        ? words.game.going
        : words.game.unfinished;
  const note = paragraph(remark, 0, 110, width, {
    fill: outcome ? palette.ink : palette.muted,
    bold: Boolean(outcome),
  });
  const story = turns.map((it) =>
    [...(it.turn > 0 ? game.shown(it) : []).map((shown) => shown.text), game.state(it.state).name].join(", "),
  );
  return {
    height: note.bottom,
    alt: `${story.join(" → ")}. ${remark}`,
    body: svg`${turns.map((played, i) => card(scene, played, 1 + i * step, step - 6))}${note.body}`,
  };
}

export const game: View = {
  title: ({ words, seed }) => words.game.title(seed),
  draw,
  tools: ({ words, seed }, { choose }) =>
    html`<button type="button" @click=${() => choose({ seed: seed + 1 })}>${words.game.another}</button>`,
};
