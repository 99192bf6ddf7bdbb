// The flow's marks against the probabilities that they stand for.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { columnsIn, FIGHTS, faultsOfFight } from "../page/flow-shapes.mjs";
import { childrenOf, everyMark, marksOf } from "./marks.mjs";

const model = (name) => readFileSync(`examples/${name}.dp`, "utf8");

async function columnsOf(attributes, width) {
  const isColumn = (mark) => childrenOf(mark).some((it) => it.attributes.class === "node");
  const groups = everyMark(await marksOf("flow", attributes, width)).filter(isColumn);
  return columnsIn(groups.map((group) => everyMark([group]).map((it) => it.attributes)));
}

/** The width of the ribbons' ends that lie on a node. */
function widthOn({ top, height }, ends) {
  const on = ends.filter(([upper, lower]) => upper >= top - 0.02 && lower <= top + height + 0.02);
  return on.reduce((sum, [upper, lower]) => sum + lower - upper, 0);
}

const total = (nodes) => nodes.reduce((sum, { height }) => sum + height, 0);

const FIGURES = {
  "a duel": { problem: "mukjjippa", turn: "3" },
  "a long duel, magnified": { problem: "mukjjippa", input: `24 ${"1 1 1 ".repeat(48)}`, turn: "20" },
  "a loaded fight": { problem: "vampiros", input: "8 5 2 1", turn: "9" },
  "a fight that is all but over": { problem: "vampiros", input: "7 5 2 4", turns: "200", turn: "151" },
  "a fight in grouped lanes": { problem: "vampiros", input: "500 500 3 1", turn: "3000" },
  "a model by one variable": { model: model("sugoroku"), turn: "3" },
  "a model by one of three": { model: model("island"), input: "r=4 s=4 p=4", turn: "12" },
  "a model by state": { model: model("penney"), turn: "3" },
  "a model by ending": { model: model("mice"), by: "ending", turn: "1" },
};
for (const [name, settings] of Object.entries(FIGURES)) {
  test(`in ${name}, the ribbons into and out of each node sum to it`, async () => {
    const columns = await columnsOf(settings);
    expect(columns.length).toBeGreaterThan(4);
    expect(total(columns[0].nodes)).toBeGreaterThan(50);
    for (const [i, { nodes, ribbons }] of columns.entries()) {
      expect(Math.abs(total(nodes) - total(columns[0].nodes))).toBeLessThan(0.25);
      const leaving = columns[i + 1]?.ribbons.map(({ leaves }) => leaves);
      for (const node of nodes) {
        if (i > 0)
          expect(
            widthOn(
              node,
              ribbons.map(({ arrives }) => arrives),
            ),
          ).toBeCloseTo(node.height, 0.7);
        if (leaving) expect(widthOn(node, leaving)).toBeCloseTo(node.height, 0.7);
      }
    }
  });
}

test("a node's height is its chance", async () => {
  const columns = await columnsOf({ problem: "vampiros", input: "9 9 2 1" });
  // Four turns at 1/3 are binomial, from four wins down to none.
  const shares = columns[4].nodes.map(({ height }) => Math.round((81 * height) / columns[0].nodes[0].height));
  expect(shares).toEqual([1, 8, 24, 32, 16]);
});

// The drawing's widths in figures of 360 and 1000 px.
for (const width of [330, 970]) {
  test(`at ${width} px, every fight of the judge's has distinct nodes and visible ribbons, early and late`, async () => {
    const faults = [];
    for (const { input, turns } of FIGHTS) {
      for (const turn of turns) {
        const columns = await columnsOf({ problem: "vampiros", input, turn: String(turn) }, width);
        const own = columns.length > 0 ? faultsOfFight(input, columns) : ["nothing is drawn"];
        faults.push(...own.map((fault) => `${input}, turn ${turn}: ${fault}`));
      }
    }
    expect(faults).toEqual([]);
  });
}

const crossingsIn = ({ ribbons }) =>
  ribbons.flatMap((a) => ribbons.filter((b) => a.leaves[0] < b.leaves[0] && a.arrives[0] > b.arrives[0])).length;

test("a tree has no crossings, and each of its nodes is named", async () => {
  // The numbers of the nodes interleave, so their own order would cross.
  const tree = `let parent = [0, 1, 1, 3, 2, 3, 2, 5, 4, 5, 4, 6]
state at = 1
turns 3
step
  for child in 1..12:
    if parent[child] == at: 1 / count(parent, at) -> at = child
  rest -> stay
show answer = P(at == 8)`;
  const settings = { model: tree, turn: "3" };
  expect((await columnsOf(settings)).map(crossingsIn)).toEqual([0, 0, 0, 0]);
  const words = everyMark(await marksOf("flow", settings)).map(({ content }) => content);
  const named = new Set(words.filter((it) => typeof it === "string").flatMap((it) => it.match(/\(\d+\)/g) ?? []));
  expect(named.size).toBe(12);
});

test("stacked states stand in an order in which their ribbons don't cross, if there is one", async () => {
  // A chain from 1 by 4, 2 and 5 to 3.
  const chain =
    "state a = 1, b = 0\nturns 6\nstep\n if a != 3: 1/2 -> a = (a + 2) % 5 + 1\n rest -> stay\nshow answer = P(a == 3)";
  expect(Math.max(...(await columnsOf({ model: chain, turn: "6" })).map(crossingsIn))).toBe(0);
});
