// A user's own problem. `model` holds its text, and `input` the values of its parameters.

import { html, type TemplateResult } from "lit";
import sample from "../../../examples/sugoroku.dp";
import type { Outline } from "../../engine/contract";
import { BY_BAND } from "../../engine/quantity";
import type { Facts } from "../../engine/run";
import type { Axis, Band, Game, Headline, Node, Presenting, Problem, StateLabel } from "../../scene/game";
import type { Scene } from "../../scene/scene";
import type { Actions, View } from "../../scene/view";
import type { Display } from "../../state/figure";
import { typed } from "../../ui/widgets";
import { answer } from "../../views/answer";
import { bars } from "../../views/bars";
import { diagram } from "../../views/diagram";
import { ending } from "../../views/ending";
import { explain } from "../../views/explain";
import { game } from "../../views/game";
import { heat } from "../../views/heat";
import { simulation } from "../../views/simulation";
import { table } from "../../views/table";
import { timeline } from "../../views/timeline";
import type { Words } from "../../words";
import { count } from "../../words/count";
import { ParameterFields } from "./fields";
import { grid } from "./grid";
import { bandsOf, plotted } from "./outline";

const MOST_NODES = 10;

function headline(scene: Scene): Headline {
  const { results, mayNeverEnd } = scene.facts.outline;
  const { name: result = "answer", isChance } = results.find(({ name }) => name === "answer") ?? results[0] ?? {};
  const shown = scene.numbers.result(result, "float");
  const never = mayNeverEnd
    ? [{ label: scene.words.model.never, text: scene.numbers.value({ of: "neverEnding" })?.text }]
    : [];
  return {
    label: result,
    result,
    figure: isChance ? shown?.percent : shown?.decimal,
    exactIsCheap: scene.about.states <= 200 && (!scene.about.finite || scene.about.turns <= 40),
    others: [
      ...results
        .filter(({ name }) => name !== result)
        .map(({ name: label }) => ({ label, text: scene.numbers.result(label)?.text })),
      ...never,
    ],
  };
}

/** On a ring, no arrow passes through a state. */
function ring({ about: { states } }: Scene): { nodes: Node[]; height: number } {
  const height = states <= 2 ? 150 : states <= 6 ? 260 : 320;
  const nodes = Array.from({ length: states }, (_, state): Node => {
    const angle = Math.PI * (1 + (2 * state) / states);
    const x = Math.cos(angle);
    const y = Math.round(Math.sin(angle) * 1000) / 1000;
    return {
      state,
      x: 0.5 + 0.33 * x,
      y: states <= 2 ? 0.35 : 0.5 + (0.5 - 56 / height) * y,
      loop: x < 0 ? 180 : 0,
      labelAbove: y < 0,
    };
  });
  return { nodes, height };
}

function axisOf(outline: Outline, bands: Band[], display: Display, words: Words): Axis {
  const [index = 0] = plotted(outline, display);
  const { name = "", values = [] } = outline.variables[index] ?? {};
  const byEnding = display.by[0] === "ending" && name !== "ending";
  const to = byEnding ? bands.length : values.length;
  const tick = (place: number): string => (byEnding ? (bands[place]?.label ?? "") : count(values[place] ?? 0));
  return {
    grouping: byEnding ? BY_BAND : { by: "variable", index },
    from: 0,
    to,
    sections: [{ from: 0, to, finished: false, mixed: true }],
    rising: !byEnding,
    title: byEnding ? words.model.ending : name,
    key: byEnding ? undefined : name,
    tone: byEnding ? undefined : "aLight",
    label: (place) => ({ name: tick(place), detail: "", band: place }),
    tick,
  };
}

function stateOf(facts: Facts, bands: Band[], state: number): StateLabel {
  const { variables } = facts.outline;
  const values = facts.variables(state);
  const band = facts.band(state);
  const { label = "", finished } = bands[band] ?? {};
  const written = values.map((value) => String(value).replace("-", "−")).join(", ");
  const named = variables.map(({ name }, i) => `${name} = ${values[i]}`).join(", ");
  return finished
    ? { name: label, detail: written, full: `${label} (${named})`, band }
    : { name: written, detail: "", full: named, band };
}

function present({ facts, words, display }: Presenting): Game {
  const { outline, about } = facts;
  const bands = bandsOf(outline, words);
  const shortened = (text: string): string => (text.length > 48 ? `${text.slice(0, 47)}…` : text);
  return {
    title: outline.title || words.model.untitled,
    summary: () =>
      outline.parameters.map(({ name, value }) => `${name} = ${shortened(value.replace(/\s+/g, " "))}`).join(", "),
    bands,
    axis: axisOf(outline, bands, display, words),
    state: (state) => stateOf(facts, bands, state),
    headline,
    diagram: ring,
    move: () => undefined,
    featured: about.start,
    sparse: true,
    stateKey: words.model.stateKey(outline.variables.map(({ name }) => name).join(", ")),
    notation: {
      rule: () => "dp_{t}(s) = Σ dp_{t−1}(s′) · Pr(s′ → s)",
      cell: (turn, state) => `dp_{${turn}}(${facts.variables(state).join(", ")})`,
      chance: () => "",
    },
    shown: () => [],
  };
}

function byPicker({ facts, words, game: { axis } }: Scene, { choose }: Actions): TemplateResult {
  const { variables, endings } = facts.outline;
  const options = [
    ...variables.map(({ name }) => [name, name]),
    ...(endings.length > 0 ? [["ending", words.model.ending]] : []),
  ];
  if (options.length < 2) return html``;
  const chosen = axis.grouping.by === "variable" ? variables[axis.grouping.index]?.name : "ending";
  return html`<label>${words.model.by} <select @change=${(event: Event) => choose({ by: [typed(event)] })}>
    ${options.map(([value, label]) => html`<option value=${value} .selected=${value === chosen}>${label}</option>`)}</select></label>`;
}

function withEndings(view: View): View {
  return { ...view, applies: ({ outline }) => outline.endings.length > 0 };
}

export const model: Problem = {
  sample: { model: sample, text: "" },
  views: {
    answer,
    timeline: withEndings(timeline),
    bars: { ...bars, tools: byPicker },
    heat: { ...heat, title: ({ words, game: { axis } }) => words.model.overTime(axis.title) },
    grid,
    diagram: { ...diagram, half: false, applies: ({ about }) => about.states <= MOST_NODES },
    ending: withEndings(ending),
    table,
    explain,
    game,
    simulation,
  },
  usualViews: ["answer", "timeline", "bars", "heat"],
  explaining: ["explain"],
  inputsWidth: 460,
  present,
  createFields: () => new ParameterFields(),
};
