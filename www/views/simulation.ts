// Many played games against the DP: where they stand now, and how one share settles as they add up.

import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Places } from "../engine/contract";
import { oneBand } from "../engine/quantity";
import { confidence, showChance } from "../engine/run";
import { allOf, mapReply } from "../engine/slices";
import type { Series } from "../scene/numbers";
import type { Scene } from "../scene/scene";
import type { Actions, Drawing, View } from "../scene/view";
import { clamp } from "../state/numbers";
import { typed } from "../ui/widgets";
import { count } from "../words/count";
import { type BarLayout, barLength, drawBars, layOutBars } from "./bars";
import { nameOf, placesOf } from "./bins";
import { box, horizontal, line, paragraph, path, text } from "./ink";

const MOST_GAMES = 1_000_000;
const CHOICES = [10, 100, 1000, 10_000, 100_000, MOST_GAMES];

function gamesOf({ display }: Scene): number {
  return clamp(display.games ?? 1000, 10, MOST_GAMES);
}

/** Counts from 10 up to `games`, evenly spread on a log scale. */
function milestones(games: number, perDecade: number): number[] {
  const all = Array.from({ length: 5 * perDecade }, (_, i) => Math.round(10 ** (1 + i / perDecade)));
  return [...all.filter((it) => it < games), games];
}

/** The share that is followed as games add up: the first ending's or, without one, the longest bar's. */
function watched({ states, game }: Scene, { bars }: BarLayout): { places: Places; label: string } {
  const longest = bars.reduce((best, bar) => (bar.chance > best.chance ? bar : best)).bin;
  return states.canFinish
    ? { places: oneBand(0), label: game.bands[0]?.label ?? "" }
    : { places: placesOf(longest), label: nameOf(game, longest) };
}

/** A row holds the watched share, and then each bar's from the top down. */
function tallies(scene: Scene, layout: BarLayout): Series {
  const { places } = watched(scene, layout);
  const { turn, seed } = scene;
  const { grouping } = scene.game.axis;
  const key = `tally ${seed} ${JSON.stringify([grouping, places])}`;
  return scene.numbers.overGames(key, turn, milestones(gamesOf(scene), 16), (run, games) => {
    const calls = [
      () => run.tally(turn, seed, games, places, places.to - places.from),
      ...layout.groups.map(
        ({ section: { from, to }, width }) =>
          () =>
            run.tally(turn, seed, games, { grouping, from, to }, width),
      ),
    ];
    return mapReply(allOf(calls), ([watchedShare = [], ...groups]) => {
      const shares = layout.groups.flatMap(({ bars }, group) => bars.map(({ bin }) => groups[group]?.[bin.index] ?? 0));
      return Float64Array.from([...watchedShare, ...shares]);
    });
  });
}

function settling(
  scene: Scene,
  { places, label }: ReturnType<typeof watched>,
  { samples: counts, rows }: Series,
  left: number,
  top: number,
  right: number,
  bottom: number,
): SVGTemplateResult {
  const { palette, words, turn } = scene;
  const exact = scene.numbers.chance(turn, places, "float")?.size ?? 0;
  const { low, high } = confidence(exact, 10);
  const x = (games: number): number => left + ((Math.log10(games) - 1) / 5) * (right - left);
  const y = (share: number): number =>
    high > low ? bottom - clamp((share - low) / (high - low), 0, 1) * (bottom - top) : (top + bottom) / 2;
  const edge = (side: "low" | "high"): [number, number][] =>
    milestones(MOST_GAMES, 8).map((games) => [x(games), y(confidence(exact, games)[side])]);
  const style = { fill: palette.muted, size: 11 };
  const marks = CHOICES.filter((_, i) => right - left > 330 || i % 2 === 0).map((games) =>
    text(x(games), bottom + 12, count(games), { ...style, anchor: games === MOST_GAMES ? "end" : "middle" }),
  );
  const bounds = [low, high]
    .filter((share) => Math.abs(y(share) - y(exact)) > 14)
    .map((share) => text(left - 5, y(share), showChance(share).percent, { ...style, anchor: "end" }));
  return svg`${text(left - 44, top - 16, words.simulation.share(label, turn), style)}
    <path d="${path([...edge("low"), ...edge("high").reverse()])}z" fill=${palette.line}/>${horizontal(y(exact), left, right, palette.a, 2)}
    ${text(left - 5, y(exact), showChance(exact).percent, { ...style, fill: palette.aText, anchor: "end", bold: true })}
    ${bounds}
    ${line(
      rows.map((row, i) => [x(counts[i] as number), y(row[0] ?? 0)]),
      palette.ink,
      1.5,
    )}${marks}
    ${text((left + right) / 2, bottom + 28, words.simulation.axis, { ...style, anchor: "middle" })}`;
}

function draw(scene: Scene, width: number): Drawing {
  const { palette, words, game } = scene;
  const sideBySide = width >= 660;
  const barsWidth = sideBySide ? width * 0.54 : width;
  const layout = layOutBars(scene, barsWidth, 54);
  const overview = tallies(scene, layout);
  const games = overview.samples[overview.rows.length - 1] ?? 1;
  const shares = overview.rows.at(-1);
  const shareOf = (i: number): string => (shares ? showChance(shares[i + 1] ?? 0).decimal : "…");
  const marks = layout.bars.map((bar, i) => {
    const y = bar.top + bar.height / 2;
    const at = (chance: number): number => layout.left + barLength(layout, bar, chance);
    const { low, high } = confidence(bar.chance, games);
    const radius = clamp(bar.height / 2, 1.5, 4);
    const dot = svg`<circle cx=${at(shares?.[i + 1] ?? 0)} cy=${y} r=${radius} fill=${palette.ink} stroke=${palette.paper}/>`;
    return svg`<g opacity="0.3">${box(at(low), y - radius, at(high) - at(low), 2 * radius, palette.ink)}</g>
      ${shares && bar.chance > 0 ? dot : nothing}
      ${bar.value ? text(barsWidth - 2, y, shareOf(i), { fill: palette.ink, anchor: "end" }) : nothing}`;
  });
  const top = sideBySide ? 26 : layout.height + 38;
  const bottom = sideBySide ? Math.max(150, layout.height - 36) : top + 110;
  const note = paragraph(words.simulation.key, 0, Math.max(layout.height, bottom + 36) + 4, width, {
    fill: palette.muted,
  });
  const compare = (i: number): string => {
    const bar = layout.bars[i];
    const exact = bar && scene.numbers.chance(scene.turn, placesOf(bar.bin), "float");
    return bar
      ? `${nameOf(game, bar.bin)}\n${words.simulation.played} ${shareOf(i)}, ${words.simulation.exact} ${exact?.decimal}`
      : "";
  };
  return {
    height: note.bottom,
    alt: layout.bars.flatMap((bar, i) => (bar.value ? [compare(i).replace("\n", ": ")] : [])).join("; "),
    body: svg`${drawBars(scene, layout, barsWidth)}
      ${text(barsWidth - 2, 9, words.simulation.played, { fill: palette.muted, size: 11, anchor: "end" })}${marks}
      ${settling(scene, watched(scene, layout), overview, sideBySide ? barsWidth + 72 : 46, top, width - 2, bottom)}
      ${note.body}`,
    hit(x, y) {
      const i = x > barsWidth ? -1 : layout.bars.findIndex((bar) => y >= bar.top && y < bar.top + bar.height);
      const bar = layout.bars[i];
      return bar && { places: placesOf(bar.bin), tip: () => compare(i) };
    },
  };
}

/** More games than this can take long enough to want stopping. */
const QUICK_GAMES = 10_000;

function tools(scene: Scene, { choose, sequence }: Actions): TemplateResult {
  const say = scene.words.simulation;
  const games = gamesOf(scene);
  const { samples, rows, refusal } = tallies(scene, layOutBars(scene, 0));
  const played = samples[rows.length - 1] ?? 10;
  const running = sequence.running || (games > QUICK_GAMES && played < games && !refusal);
  const settle = (at: number): void => {
    sequence.stop();
    choose({ games: at });
  };
  const runAll = (): void => sequence.start(milestones(MOST_GAMES, 4).map((it) => ({ games: it })));
  const options = [...new Set([...CHOICES, games])].sort((a, b) => a - b);
  return html`<select aria-label=${say.games} @change=${(event: Event) => settle(Number(typed(event)))}>
      ${options.map((it) => html`<option value=${it} .selected=${live(it === games)}>${count(it)}</option>`)}
    </select>
    <button type="button" @click=${running ? () => settle(played) : runAll}>${running ? say.stop : say.run}</button>`;
}

export const simulation: View = { title: (scene) => scene.words.simulation.title(gamesOf(scene)), draw, tools };
