// The value of each state, and its twin: how often each is visited.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { resultOf } from "../../scene/backward";
import { solid } from "../../scene/palette";
import type { Scene } from "../../scene/scene";
import type { Actions, Drawing, View } from "../../scene/view";
import { choice, dropdown } from "../../ui/widgets";
import { type Key, legend } from "../legend";
import { joinRemarks, residuesRemark } from "../remarks";
import { paragraph } from "../text";
import { cards } from "./cards";
import { hasTurns, isFilled, type Layout, type Reading, valuesOf } from "./cells";
import { byTurn, matrix } from "./matrix";
import { meeting, meetingHeight } from "./meeting";
import { strip } from "./strip";

const USUAL_ROOM = 560;
/** For the key and a line of notes. */
const FOOT = 44;
/** With less room than this, the meeting is drawn small, and gives way to an explanation. */
const TIGHT = 380;
const MOST_SPOKEN = 40;

/** A game's states in a line, or else as cards. */
export const alongLine: Layout = (scene, reading, width, room) => {
  const { line } = scene.game.backward;
  if (!line) return cards(scene, reading, width, room);
  if (hasTurns(scene, reading)) return matrix(scene, reading, byTurn(scene, line), width, room);
  return strip(scene, reading, line, width, room);
};

function draw(scene: Scene, reading: Reading, layout: Layout, width: number, room = USUAL_ROOM): Drawing {
  const { palette, words, game, about, numbers } = scene;
  const say = words.values;
  const isTight = room < TIGHT;
  // Where the control fills the values of an endless game in, there is no turn to meet on.
  const meets = reading.explains && (about.finite || !scene.fill) && !(isTight && scene.examined !== undefined);
  const board = layout(scene, reading, width, room - FOOT - (meets ? meetingHeight(isTight) : 0));
  const endings = new Set(board.cells.map(({ state }) => scene.states.bandOf(state)).filter((band) => band?.finished));
  const keys: Key[] = [...endings].map((band) => ({
    label: band?.label ?? "",
    colour: solid(palette, band?.tone ?? "a"),
  }));
  const hasStart = board.cells.some(({ turn, state }) => turn === 0 && state === about.start);
  const signs = reading.explains ? [hasStart && say.start, game.backward.objective && `▸ ${say.best}`] : [];
  const marked = signs.flatMap((label) => (label ? { label } : []));
  const key = legend([...keys, ...marked], 0, board.bottom + 2, width, palette);
  const isWithheld = numbers.hidden && !(reading.explains && scene.fill);
  const remark = joinRemarks(...board.notes, isWithheld && say.withheld, residuesRemark(scene));
  const note = paragraph(remark, 0, key.bottom, width, { fill: palette.muted });
  const met = meets ? meeting(scene, note.bottom + 8, width, isTight) : undefined;
  const spoken = board.cells
    .filter((cell) => isFilled(scene, reading, cell) && (!hasTurns(scene, reading) || cell.turn === scene.turn))
    .flatMap((cell) =>
      reading.at(cell)?.status === "none" ? [] : `${game.backward.key(cell.state)} → ${reading.at(cell)?.text}`,
    );
  return {
    height: met?.bottom ?? note.bottom,
    alt: `${game.backward.line?.title ?? ""} ${spoken.slice(0, MOST_SPOKEN).join("; ")}. ${remark} ${met?.alt ?? ""}`.trim(),
    marks: [board.marks, key.marks, note.marks, met?.marks],
    waiting: board.cells.some((cell) => reading.at(cell) === undefined),
  };
}

function resultPicker(scene: Scene, { choose }: Actions): TemplateResult | typeof nothing {
  const { results } = scene.game.backward;
  const { name } = resultOf(scene);
  const pick = (chosen: string): void => choose({ result: chosen === results[0].name ? undefined : chosen });
  if (results.length < 2) return nothing;
  const options = results.map((it): [string, string] => [it.name, it.label]);
  const title = scene.words.values.result;
  const fitsSwitch = results.length <= 3 && results.every(({ label }) => label.length <= 20);
  return fitsSwitch ? choice(title, Object.fromEntries(options), name, pick) : dropdown(options, name, pick, title);
}

/** `tools` are a layout's own. */
export function values(layout: Layout, tools?: View["tools"]): View {
  return {
    leads: true,
    fills: true,
    // Where there is little room, the picker names the result.
    title: (scene, width) =>
      scene.words.values.title(width < 660 && scene.game.backward.results.length > 1 ? "" : resultOf(scene).label),
    draw: (scene, width, room) => draw(scene, valuesOf(scene), layout, width, room),
    tools: (scene, actions) => html`${resultPicker(scene, actions)}${tools?.(scene, actions)}`,
  };
}

export function visits(layout: Layout, tools?: View["tools"]): View {
  return {
    timeless: true,
    needsStates: true,
    title: ({ words }) => words.values.visits,
    draw: (scene, width) =>
      draw(scene, { explains: false, at: ({ state }) => scene.numbers.value({ of: "visits", state }) }, layout, width),
    tools,
  };
}
