// Where a model's values stand: in a line for one variable, and on a grid for two, with any others held fixed.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Variable } from "../../engine/contract";
import type { Facts } from "../../engine/run";
import { type Line, valueTurn } from "../../scene/backward";
import type { Scene } from "../../scene/scene";
import type { Actions } from "../../scene/view";
import { dropdown } from "../../ui/widgets";
import { alongLine } from "../../views/backward";
import { type Board, type BoardLayout, type Cell, centreOf, fillingStep, hasTurns } from "../../views/backward/cells";
import { matrix, type Side } from "../../views/backward/matrix";
import { count } from "../../words/count";
import { pairPicker } from "./grid";
import { plotted } from "./outline";

const MOST_OFFERED = 500;
/** For each of two grids, and between them. */
const LEAST_WIDTH = 310;
const BETWEEN = 20;

const merged = new WeakMap<Variable, string[]>();

/** The values that a variable takes, rising, whether in play or at the end. */
function valuesOf(variable: Variable): string[] {
  const values =
    merged.get(variable) ?? [...new Set(variable.values.flat())].sort((a, b) => Number(BigInt(a) - BigInt(b)));
  merged.set(variable, values);
  return values;
}

export function lineOf(facts: Facts): Line | undefined {
  const [variable, ...others] = facts.outline.variables;
  if (!variable || others.length > 0) return undefined;
  const stateAt = (place: number): number | undefined => facts.stateWith([valuesOf(variable)[place] ?? ""]);
  return {
    title: variable.name,
    get count(): number {
      return valuesOf(variable).length;
    },
    isCurve: !facts.outline.hasLabels,
    stateAt,
    placeOf: (state) => valuesOf(variable).indexOf(facts.state(state).values[0] ?? ""),
    tick(place): string {
      const state = stateAt(place);
      return (state !== undefined && facts.state(state).label) || count(valuesOf(variable)[place] ?? 0);
    },
  };
}

/** A list's items make no sides of a grid. */
function hasGrid({ facts: { outline } }: Scene): boolean {
  return outline.variables.length > 1 && outline.variables.length === outline.names.length;
}

/** Each variable's value in the slice on show: that of the state in hand, unless another has been picked. */
function sliceOf(scene: Scene): string[] {
  const { facts, display, examined } = scene;
  const { values } = facts.state(centreOf(scene));
  if (examined !== undefined || fillingStep(scene) !== undefined) return values;
  return facts.outline.variables.map((variable, i) => {
    const picked = display.slice?.find((it) => it.startsWith(`${variable.name}=`))?.split("=")[1];
    return picked !== undefined && valuesOf(variable).includes(picked) ? picked : (values[i] ?? "");
  });
}

export const board: BoardLayout = (scene, entries, width, room) => {
  if (!hasGrid(scene)) return alongLine(scene, entries, width, room);
  const { facts, display, words, about } = scene;
  const { variables } = facts.outline;
  const [down = 0, across = 1, ...fixed] = plotted(facts.outline, display);
  const slice = sliceOf(scene);
  const valuesAt = (index: number): string[] => valuesOf(variables[index] as Variable);
  const side = (index: number): Side => ({
    title: variables[index]?.name ?? "",
    count: valuesAt(index).length,
    tick: (place) => count(valuesAt(index)[place] ?? 0),
    centre: valuesAt(index).indexOf(slice[index] ?? ""),
  });
  const byTurn = hasTurns(scene, entries);
  const now = entries.areValues ? valueTurn(scene) : 0;
  // A turn's values read the next turn's, so the two stand side by side where there is room.
  const turns = byTurn && width >= 2 * LEAST_WIDTH && now < about.turns ? [now, now + 1] : [now];
  const each = (width - (turns.length - 1) * BETWEEN) / turns.length;
  const grids = turns.map((turn, i): Board => {
    const cellAt = (row: number, column: number): Cell | undefined => {
      const state = facts.stateWith(
        slice.with(down, valuesAt(down)[row] ?? "").with(across, valuesAt(across)[column] ?? ""),
      );
      return state === undefined ? undefined : { turn, state };
    };
    const columns = { ...side(across), heading: byTurn ? words.afterTurn(turn) : undefined };
    const nameOf = facts.outline.hasLabels ? (state: number): string => facts.state(state).label ?? "" : undefined;
    const plan = { rows: side(down), columns, cellAt, nameOf, origin: i * (each + BETWEEN), shadedWith: turns };
    return matrix(scene, entries, plan, each, room);
  });
  const held = fixed.map((i) => `${variables[i]?.name} = ${slice[i]}`).join(", ");
  return {
    marks: grids.map(({ marks }) => marks),
    cells: grids.flatMap(({ cells }) => cells),
    bottom: Math.max(...grids.map(({ bottom }) => bottom)),
    notes: [held && `${held}.`, ...(grids[0]?.notes ?? [])],
  };
};

export function boardTools(scene: Scene, actions: Actions): TemplateResult {
  if (!hasGrid(scene) || scene.facts.outline.variables.length < 3) return html`${nothing}`;
  const { variables } = scene.facts.outline;
  const fixed = plotted(scene.facts.outline, scene.display).slice(2);
  const slice = sliceOf(scene);
  const picker = (index: number): TemplateResult => {
    const variable = variables[index] as Variable;
    const values = valuesOf(variable);
    const first = Math.max(0, values.indexOf(slice[index] ?? "") - MOST_OFFERED / 2);
    const options = values.slice(first, first + MOST_OFFERED).map((it): [string, string] => [it, it]);
    const pick = (value: string): void => {
      actions.dispatch({ type: "deselect" });
      actions.choose({ slice: fixed.map((i) => `${variables[i]?.name}=${i === index ? value : slice[i]}`) });
    };
    return html`<label>${variable.name} ${dropdown(options, slice[index], pick)}</label>`;
  };
  return html`${pairPicker(scene, actions)}${fixed.map(picker)}`;
}
