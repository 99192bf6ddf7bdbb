// Why a cell has its value: the recurrence, and then the same with this cell's numbers.

import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { cellOf, sourcesOf } from "../scene/focus";
import type { Scene } from "../scene/scene";
import type { Inflow } from "../scene/value";
import type { Actions, Drawing, View } from "../scene/view";
import { iconButton } from "../ui/widgets";
import { formula, formulaLines, formulaWidth, spoken } from "./formula";
import { box, measure, paragraph, roleFrame, text } from "./ink";

const HEIGHT = 64;
const SIGN = 22;
const PAD = 9;
const MOST_TERMS = 12;

/** One operand of the sum: its name in the editorial, its numbers, and its meaning. */
interface Tile {
  sign: string;
  name: string;
  numbers: string;
  meaning: string;
  from?: number;
}

function tileOf(scene: Scene, state: number, { from, before, chance }: Inflow, index: number): Tile {
  const { game, turn, words } = scene;
  const named = game.notation.chance(turn, from, state);
  const kept = scene.states.isFinished(from);
  const source = scene.editorial ? scene.numbers.value(cellOf(scene, turn - 1, from))?.text : before.text;
  return {
    sign: index === 0 ? "=" : "+",
    name: `${game.notation.cell(turn - 1, from)}${named && ` · ${named}`}`,
    numbers: kept ? (source ?? "…") : `${source ?? "…"} × ${chance.text}`,
    meaning: kept ? words.explain.kept : words.explain.from(scene.states.nameOf(from)),
    from,
  };
}

function draw(scene: Scene, width: number): Drawing {
  const { game, palette, words, turn } = scene;
  const sources = sourcesOf(scene);
  const state = scene.selected ?? game.featured;
  const rule =
    turn > 0
      ? game.notation.rule(
          state,
          sources.map(({ from }) => from),
        )
      : "";
  const lines = rule ? formulaLines(rule, 16, width) : [];
  const own: Tile = {
    sign: "",
    name: game.notation.cell(turn, state),
    numbers: scene.numbers.value(cellOf(scene, turn, state))?.text ?? "…",
    meaning: scene.states.nameOf(state),
  };
  const tiles = [own, ...sources.slice(0, MOST_TERMS).map((term, i) => tileOf(scene, state, term, i))];
  const buttons: NonNullable<Drawing["buttons"]> = [];
  let x = 1;
  let y = lines.length * 24 + 8;
  const drawn = tiles.map(({ sign, name, numbers, meaning, from }): SVGTemplateResult => {
    const lead = sign ? SIGN : 0;
    const size = Math.min(14, (14 * (width - lead - 2 * PAD - 2)) / measure(numbers, 14, true));
    const span = Math.max(formulaWidth(name, 14), measure(numbers, size, true), measure(meaning, 11)) + 2 * PAD;
    if (x > 1 && x + lead + span > width) {
      x = 1;
      y += HEIGHT + 8;
    }
    const left = x + lead;
    x = left + span;
    if (from !== undefined)
      buttons.push({
        x: left,
        y,
        width: span,
        height: HEIGHT,
        turn: turn - 1,
        state: from,
        label: words.explain.back(scene.states.nameOf(from), turn - 1),
      });
    return svg`${sign ? text(left - SIGN / 2, y + HEIGHT / 2, sign, { fill: palette.ink, size: 16, anchor: "middle" }) : nothing}
      ${box(left, y, span, HEIGHT, from === undefined ? palette.panel : palette.mark, 5)}
      ${roleFrame(from === undefined ? "selected" : "source", left, y, span, HEIGHT, palette.ink, 5)}
      ${formula(left + PAD, y + 13, name, 14, palette.ink)}
      ${text(left + PAD, y + 34, numbers, { fill: palette.ink, size, bold: true })}
      ${text(left + PAD, y + 52, meaning, { fill: palette.muted, size: 11 })}`;
  });
  const remark =
    turn === 0
      ? words.explain.given
      : sources.length > MOST_TERMS
        ? `+ ${words.explain.more(sources.length - MOST_TERMS)}`
        : sources.length === 0
          ? words.explain.noSource
          : "";
  const note = paragraph(remark, 0, y + HEIGHT + 6, width, { fill: palette.muted });
  return {
    height: remark ? note.bottom : y + HEIGHT + 3,
    alt: `${spoken(rule)}. ${tiles.map(({ sign, numbers, meaning }) => `${sign} ${numbers} (${meaning})`).join(" ")}. ${remark}`,
    body: svg`${lines.map((line, i) => formula(i ? 16 : 0, 12 + i * 24, line, 16, palette.ink))}${drawn}${note.body}`,
    buttons,
  };
}

function tools(scene: Scene, { copy }: Actions): TemplateResult {
  const cell = cellOf(scene, scene.turn, scene.selected ?? scene.game.featured);
  return html`${scene.numbers.value(cell)?.shortened ? iconButton("copy", scene.words.copyWhole, () => copy(cell)) : nothing}`;
}

export const explain: View = {
  half: true,
  title({ words, game, selected, turn }): string {
    const { name, full } = game.state(selected ?? game.featured);
    return words.explain.title(full ?? name, turn);
  },
  draw,
  tools,
};
