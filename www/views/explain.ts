// Why a cell has its value: the recurrence, and then the same with this cell's numbers.

import { html, nothing, type TemplateResult } from "lit";
import { cellOf, sourcesOf } from "../scene/focus";
import type { Marks } from "../scene/marks";
import type { Scene } from "../scene/scene";
import type { Inflow } from "../scene/value";
import type { Actions, Drawing, View } from "../scene/view";
import { iconButton } from "../ui/widgets";
import { formula, formulaLines, formulaWidth, spoken } from "./formula";
import { box, roleFrame } from "./ink";
import { measure, paragraph, SMALL, shortened, text, widest } from "./text";
import { modulusNote, relation } from "./values";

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
    sign: index === 0 ? relation(scene, scene.numbers.value(cellOf(scene, turn, state))) : "+",
    name: `${game.notation.cell(turn - 1, from)}${named && ` · ${named}`}`,
    numbers: kept ? (source ?? "…") : `${source ?? "…"} × ${chance.text}`,
    meaning: kept ? words.explain.kept : words.explain.from(scene.states.nameOf(from)),
    from,
  };
}

function remarkOn(scene: Scene, terms: number): string {
  const say = scene.words.explain;
  if (scene.turn === 0) return say.given;
  if (terms === 0) return say.noSource;
  return `${terms > MOST_TERMS ? `+ ${say.more(terms - MOST_TERMS)}` : ""}${modulusNote(scene)}`.trim();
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
  let bottom = y;
  const drawn = tiles.map(({ sign, name, numbers, meaning, from }): Marks => {
    const lead = sign ? SIGN : 0;
    const room = width - lead - 2 * PAD - 3;
    const size = measure(numbers, 15, true) <= room ? 14 : 12;
    // Only two long fractions don't fit, and they break before the ×.
    const factors = measure(numbers, size, true) <= room ? [numbers] : numbers.split(/ (?=×)/);
    const height = HEIGHT + (factors.length - 1) * 16;
    const title = formulaWidth(name, 15) <= room ? name : "";
    const caption = shortened(meaning, room, SMALL);
    const span = Math.max(formulaWidth(title, 15), widest(factors, size, true), measure(caption, SMALL)) + 2 * PAD;
    if (x > 1 && x + lead + span > width - 1) {
      x = 1;
      y = bottom + 8;
    }
    const left = x + lead;
    x = left + span;
    bottom = Math.max(bottom, y + height);
    if (from !== undefined) {
      const label = words.explain.back(scene.states.nameOf(from), turn - 1);
      buttons.push({ x: left, y, width: span, height, turn: turn - 1, state: from, label });
    }
    return [
      sign !== "" && text(left - SIGN / 2, y + HEIGHT / 2, sign, { fill: palette.ink, size: 16, anchor: "middle" }),
      box(left, y, span, height, from === undefined ? palette.panel : palette.mark, 5),
      roleFrame(from === undefined ? "selected" : "source", left, y, span, height, palette.ink, 5),
      formula(left + PAD, y + 13, title, 15, palette.ink),
      factors.map((it, i) => text(left + PAD, y + 34 + 16 * i, it, { fill: palette.ink, size, bold: true })),
      text(left + PAD, y + height - 12, caption, { fill: palette.muted, size: SMALL }),
    ];
  });
  const remark = remarkOn(scene, sources.length);
  const note = paragraph(remark, 0, bottom + 4, width, { fill: palette.muted });
  return {
    height: note.bottom,
    alt: `${spoken(rule)}. ${tiles.map(({ sign, numbers, meaning }) => `${sign} ${numbers} (${meaning})`).join(" ")}. ${remark}`,
    marks: [lines.map((line, i) => formula(i ? 16 : 2, 12 + i * 24, line, 16, palette.ink)), drawn, note.marks],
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
