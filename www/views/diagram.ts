// The states, and what flows between them on this turn.

import { nothing, type SVGTemplateResult, svg } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { oneState } from "../engine/quantity";
import { isPointed, roleOf } from "../scene/focus";
import type { Node } from "../scene/game";
import { PALETTES, solid } from "../scene/palette";
import type { Scene } from "../scene/scene";
import type { Inflow } from "../scene/value";
import type { Drawing, Target, View } from "../scene/view";
import { clamp } from "../state/numbers";
import { type Arrow, arrow, loop, type Point } from "./arrows";
import { fitted, inFull, type Key, legend, measure, roleFrame, round, text, widest } from "./ink";

interface Placed extends Node {
  at: Point;
}

interface Edge extends Arrow {
  from: number;
  to: number;
  term: Inflow;
  weight: number;
}

/** Before any turn nothing flows, and the arrows show the first turn's chances alone. */
function inflowsOf({ numbers, turn, about }: Scene, state: number): Inflow[] {
  return numbers.terms(Math.min(Math.max(turn, 1), about.turns), state);
}

function productOf(scene: Scene, { from, to }: Edge): string {
  const term = inflowsOf(scene, to).find((it) => it.from === from);
  return term && scene.turn > 0
    ? `${term.before.text} × ${term.chance.text} = ${term.flow.text}`
    : inFull(term?.chance);
}

function edgesOf(scene: Scene, nodes: Placed[], radius: number): Edge[] {
  const moves = nodes.flatMap((to) =>
    inflowsOf(scene, to.state).flatMap((term) => {
      const from = nodes.find(({ state }) => state === term.from);
      return from && !scene.states.isFinished(from.state) ? [{ from, to, term }] : [];
    }),
  );
  const most = Math.max(...moves.map(({ term }) => term.flow.size));
  return moves.map(({ from, to, term }) => {
    const weight = scene.turn > 0 && term.flow.size > 0 ? 1.5 + (term.flow.size / most) * radius * 0.24 : 0;
    const opposed =
      moves.some((other) => other.from === to && other.to === from) || nodes.every(({ y }) => y === from.y);
    const shape =
      from === to ? loop(from.at, radius, from.loop ?? -90, weight) : arrow(from.at, to.at, radius, opposed, weight);
    return { ...shape, from: from.state, to: to.state, term, weight };
  });
}

function drawEdge(
  scene: Scene,
  { d, head, labelAt, from, to, term, weight }: Edge,
  edgesAreFew: boolean,
): SVGTemplateResult {
  const { palette, game, pointed } = scene;
  const colour = weight ? solid(palette, scene.states.toneOf(to)) : palette.edge;
  const name = game.move(from, to)?.name;
  const faded = pointed
    ? !isPointed(scene, oneState(from)) && !isPointed(scene, oneState(to))
    : (scene.selected ?? to) !== to;
  const pulse = svg`<path class="pulse" d=${d} pathLength="1" fill="none"
    stroke=${palette.paper} stroke-width=${round(weight * 0.5)} opacity="0"/>`;
  const label = text(labelAt[0], labelAt[1], name ?? (edgesAreFew ? fitted(term.chance, 56) : ""), {
    fill: palette.muted,
    size: name ? 14 : 11,
    symbol: Boolean(name),
    anchor: "middle",
    halo: palette.paper,
  });
  return svg`<g opacity=${faded ? 0.2 : weight ? 0.85 : 0.55}>
      <path d=${d} fill="none" stroke=${colour} stroke-width=${round(weight || 1)}/><path d=${head} fill=${colour}/>
      ${weight ? keyed(scene.turn, pulse) : nothing}
    </g>${label}`;
}

function drawNode(
  scene: Scene,
  { state, at: [x, y], labelAbove, loop: loopSide = -90 }: Placed,
  radius: number,
  room: number,
  lift: number,
): SVGTemplateResult {
  const { palette, game } = scene;
  const { name, detail } = game.state(state);
  const value = scene.numbers.chance(scene.turn, oneState(state));
  const tone = scene.states.toneOf(state);
  const empty = value?.zero;
  const finished = scene.states.isFinished(state);
  const ink = !empty && finished ? (tone === "a" ? palette.paper : PALETTES.light.ink) : palette.ink;
  const side = labelAbove ? -1 : 1;
  // Clear of a loop on the left.
  const labelX = Math.abs(loopSide) > 120 && Math.abs(loopSide) < 180 ? x + 22 : x;
  const style = { anchor: "middle", halo: palette.paper } as const;
  const lines = measure(name, 10, true) > 2 * radius - 4 ? name.split(" : ") : [name];
  const size = clamp((12 * (2 * radius - 6)) / widest(lines, 12, true), 7, lines.length > 1 ? 11 : 13);
  const nameLines = lines.map((it, i) =>
    text(x, y + (i - (lines.length - 1) / 2) * 13, it, { fill: ink, bold: true, anchor: "middle", size: round(size) }),
  );
  const valueLabel = text(labelX, y + side * (radius + lift + 11), fitted(value, room), {
    ...style,
    fill: empty ? palette.muted : palette.ink,
    bold: !empty,
  });
  const detailLabel =
    measure(detail, 11) <= room
      ? text(labelX, y + side * (radius + lift + 26), detail, { ...style, fill: palette.muted, size: 11 })
      : nothing;
  return svg`${isPointed(scene, oneState(state)) ? svg`<circle cx=${x} cy=${y} r=${radius + 6} fill=${palette.mark}/>` : nothing}
    <circle cx=${x} cy=${y} r=${radius} fill=${empty ? palette.paper : palette[tone]}
      stroke=${solid(palette, tone)} stroke-width=${finished ? 2.5 : 1}/>
    ${roleFrame(roleOf(scene, oneState(state)), x - radius - 4, y - radius - 4, 2 * radius + 8, 2 * radius + 8, palette.ink, radius + 4)}
    ${nameLines}
    ${valueLabel}
    ${detailLabel}`;
}

function keysOf(scene: Scene, edges: Edge[], shown: number): Key[] {
  const keys = new Map<string, Key>();
  for (const { from, to, term } of edges) {
    const move = scene.game.move(from, to);
    if (move) keys.set(move.name, { label: `${move.name}: ${move.meaning}`, value: fitted(term.chance, 110) });
  }
  if (scene.game.stateKey) keys.set("", { label: scene.game.stateKey });
  const sorted = [...keys]
    .sort(([a], [b]) => (a.length > 1 ? a.localeCompare(b) : b.localeCompare(a)))
    .map(([, key]) => key);
  return shown < scene.about.states
    ? [...sorted, { label: `(${scene.words.diagram.window(shown, scene.about.states)})` }]
    : sorted;
}

function draw(scene: Scene, width: number): Drawing {
  const { game, palette, words } = scene;
  const plan = game.diagram(scene, width);
  const nodes = plan.nodes.map(
    (node): Placed => ({ ...node, at: [round(node.x * width), round(node.y * plan.height)] }),
  );
  const columns = new Set(nodes.map(({ x }) => x)).size;
  const inLine = nodes.every(({ y }) => y === nodes[0]?.y);
  const room = Math.max(inLine ? 0 : 70, width / Math.max(1, columns) - 4);
  const names = nodes.map(({ state }) => game.state(state).name);
  const radius = clamp(widest(names, 12, true) / 2 + 5, 18, clamp(room * 0.36, 18, 32));
  const edges = edgesOf(scene, nodes, radius);
  const keys = keysOf(scene, edges, nodes.length);
  const key = legend(keys, 0, plan.height, width, palette.ink, palette.muted);
  const near = ([x, y]: Point, [toX, toY]: Point, reach: number): boolean => Math.hypot(x - toX, y - toY) <= reach;
  const hit = (...point: Point): Target | undefined => {
    const state = nodes.find(({ at }) => near(at, point, radius + 4))?.state;
    if (state !== undefined) {
      return {
        places: oneState(state),
        tip: (now) => `${scene.states.nameOf(state)}\n${inFull(now.numbers.chance(now.turn, oneState(state)))}`,
      };
    }
    const edge = edges.find(({ along, labelAt }) => [...along, labelAt].some((at) => near(at, point, 10)));
    if (!edge) return undefined;
    return { tip: (now) => `${game.state(edge.from).name} → ${game.state(edge.to).name}\n${productOf(now, edge)}` };
  };
  return {
    height: key.bottom,
    alt: `${words.diagram.title(scene.turn)}: ${keys.map(({ label, value = "" }) => `${label} ${value}`).join(", ")}.`,
    body: svg`${edges.map((edge) => drawEdge(scene, edge, edges.length <= 14))}
      ${nodes.map((node) => drawNode(scene, node, radius, room, inLine ? 30 : 0))}${key.body}`,
    hit,
  };
}

export const diagram: View = { half: true, title: ({ words, turn }) => words.diagram.title(turn), draw };
