import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import * as probdp from "../../build/site/pkg/probdp.js";

const { init, judge, model, mukjjippa, vampiros } = probdp;
const DUEL = {
  a: [
    [1, 2, 3],
    [4, 5, 7],
  ],
  b: [
    [2, 0, 9],
    [3, 1, 1],
  ],
};
const FIGHT = { ev1: 7, ev2: 5, at: 2, d: 4 };

test.beforeAll(() => init());

function errorOf(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(Error);
    return { ...error, message: error.message };
  }
  throw new Error("nothing was thrown");
}

test("the package exports what it promises and no more", () => {
  expect(Object.keys(probdp)).toEqual(["init", "judge", "loadModel", "model", "mukjjippa", "vampiros"]);
});

test("judge takes text or bytes", () => {
  expect(judge("vampiros", "7 5 2 4\n9 7 3 1\n0 0 0 0\n")).toBe("20.0\n56.2\n");
  expect(judge("mukjjippa", Buffer.from("\ufeff2\r\n1 1 1\r\n1 1 1\r\n1 1 1\r\n1 1 1\r\n", "utf16le"))).toBe(
    "443664157\n",
  );
  expect(judge("vampiros", "1 1 18 1", { sides: 38 })).toBe("47.4\n");
});

test("a duel has rows and outcomes in each number system", () => {
  const run = mukjjippa(DUEL);
  expect([run.states, run.turns]).toEqual([["F1", "F2", "F3", "F4", "F5"], 2]);
  expect(run.at(0)).toEqual(Float64Array.of(1, 0, 0, 0, 0));
  expect(run.at(1, "exact")).toEqual(["29/66", "4/11", "13/66", "0", "0"]);
  expect(run.at(2, "mod")[3]).toBe("326698152");
  expect(run.answer()).toBeCloseTo(6 / 55, 15);
  expect(run.outcomes("exact")).toEqual({ a: "6/55", b: "13/220", nobody: "183/220" });
  expect(mukjjippa({ ...DUEL, modulus: 7 }).answer("mod")).toBe("1");
  expect(
    mukjjippa({
      a: [
        [0.1, 0.2, 0.3],
        ["1/4", "31.25%", "0.4375"],
      ],
      b: [
        [2e-7, 0, 9e-7],
        [3n, 1n, 1n],
      ],
    }).answer("exact"),
  ).toBe("6/55");
});

test("a fight has its limit, its length and its endings", () => {
  const run = vampiros(FIGHT);
  expect([run.states, run.turns]).toEqual([["-1", "3", "7", "11", "15"], 1000]);
  expect(run.at(2, "exact")).toEqual(["4/9", "0", "4/9", "0", "1/9"]);
  expect([run.answer(), run.answer("exact"), run.expectedTurns("exact")]).toEqual([0.2, "1/5", "18/5"]);
  expect([run.inPlay(3, "exact"), run.endsOn(3, "exact"), run.endsOn(4, "exact")]).toEqual(["4/9", "0", "20/81"]);
  expect(vampiros({ ...FIGHT, turns: 0 }).answer("exact")).toBe("1/5");
});

test("explain gives the terms of a cell", () => {
  const run = vampiros(FIGHT);
  const terms = [
    { from: 1, before: "2/3", chance: "1/3" },
    { from: 3, before: "1/3", chance: "2/3" },
  ];
  expect(run.explain(2, 2, "exact")).toEqual({ value: "4/9", terms });
  expect(run.explain(0, 2)).toEqual({ value: 1, terms: [] });
});

test("returned arrays are copies, and a run keeps the input that it was given", () => {
  const input = structuredClone(DUEL);
  const run = mukjjippa(input);
  run.at(0).fill(9);
  run.states.fill("");
  input.a[0][0] = 100;
  for (let i = 0; i < 10; i++) vampiros(FIGHT);
  expect([run.at(0)[0], run.states[0], run.answer("exact")]).toEqual([1, "F1", "6/55"]);
});

test("bad input throws an error with a code and a place, and the module stays usable", () => {
  expect(errorOf(() => judge("vampiros", "1 1 3 1\n7 5 2 0"))).toMatchObject({
    code: "out-of-range",
    line: 2,
    field: "d",
  });
  expect(errorOf(() => mukjjippa({ a: [[1, 1, 1]], b: [[1, Number.NaN, 1]] }))).toMatchObject({
    code: "not-a-number",
    player: "b",
    turn: 1,
    field: "scissors",
    line: undefined,
    message: 'player B, turn 1, scissors: "NaN" is not a number',
  });
  expect(errorOf(() => mukjjippa({ a: [["x", "y", "z"]], b: [[1, 1, 1]] }))).toMatchObject({
    player: "a",
    turn: 1,
    field: "rock",
  });
  expect(errorOf(() => vampiros({ ev1: 0, ev2: 0, at: 0, d: 0 }))).toMatchObject({
    code: "out-of-range",
    field: "ev1",
  });
  expect(errorOf(() => vampiros({ ev1: "a", ev2: "b", at: 3, d: 1 }))).toMatchObject({
    code: "not-a-number",
    field: "ev1",
  });
  expect(errorOf(() => vampiros({ ...FIGHT, d: undefined })).field).toBe("d");
  expect(errorOf(() => mukjjippa({ a: [[1, 1]], b: [[1, 1, 1]] })).code).toBe("row-width");
  expect(errorOf(() => mukjjippa({ a: DUEL.a, b: [[1, 1, 1]] })).code).toBe("row-count");
  expect(errorOf(() => vampiros({ ...FIGHT, modulus: 9 })).code).toBe("not-prime");
  expect(errorOf(() => judge("chess", "1")).code).toBe("unknown-problem");
  for (const turn of [-1, 1.5, 1001, 2 ** 32]) expect(errorOf(() => vampiros(FIGHT).at(turn)).field).toBe("turn");
  expect(errorOf(() => vampiros(FIGHT).answer("roman")).field).toBe("number");
  expect(vampiros(FIGHT).answer()).toBe(0.2);
});

test("limits hold in 32-bit wasm, and the answer works past them", () => {
  const huge = vampiros({ ev1: 1e9, ev2: 1e9, at: 3, d: 1 });
  expect([huge.answer("exact"), huge.expectedTurns("exact")]).toEqual(["1/2", "1000000000000000000"]);
  expect(errorOf(() => huge.at(0)).code).toBe("limit");
  expect(errorOf(() => huge.states).code).toBe("limit");
  const long = vampiros({ ev1: 32768, ev2: 32767, at: 3, d: 1, turns: 2 ** 32 - 1 });
  expect(errorOf(() => long.at(2 ** 18)).message).toContain("17,179,869,184 states × turns");
  expect(long.at(1)[32769]).toBe(0.5);
  expect(errorOf(() => vampiros({ ev1: 1e9, ev2: 3, at: 2, d: 1 }).answer("exact")).message).toContain(
    "100,000 digits",
  );
});

test("prepare reports progress and can be aborted", async () => {
  const big = { ev1: 3000, ev2: 3000, at: 3, d: 1, turns: 300_000 };
  const shares = [];
  await vampiros(big).prepare({ onProgress: (share) => shares.push(share) });
  expect(shares.length).toBeGreaterThan(1);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
  const controller = new AbortController();
  await expect(
    vampiros(big).prepare({ signal: controller.signal, onProgress: () => controller.abort() }),
  ).rejects.toThrow(/abort/);
});

test("ten runs can be prepared at once, while others come and go", async () => {
  const runs = Array.from({ length: 10 }, (_, i) =>
    vampiros({ ev1: 1000 + i, ev2: 1000, at: 3, d: 1, turns: 600_000 }),
  );
  const slices = runs.map(() => 0);
  const prepare = (run, i) =>
    run.prepare({ onProgress: () => vampiros(FIGHT) && slices[i]++, signal: AbortSignal.timeout(80_000) });
  await Promise.all(runs.map(prepare));
  // They did take turns, so each outlasted the others' use of the cache.
  expect(Math.min(...slices)).toBeGreaterThan(1);
  expect(runs[0].answer("exact")).toBe("1/2");
});

test("memory stays bounded in a tight loop", () => {
  const loop = (times) => {
    for (let i = 0; i < times; i++) vampiros({ ev1: 20_000 + i, ev2: 20_000, at: 3, d: 1 }).inPlay(16);
    return process.memoryUsage().external;
  };
  const before = loop(20);
  // Each timeline holds over a megabyte.
  expect(loop(300) - before).toBeLessThan(32 << 20);
});

test("a model is a run like the games, with its results by name", () => {
  const coins = model(readFileSync("examples/coins.dp", "utf8"), { p: [0.3, "3/5", 0.8] });
  expect([coins.states, coins.turns, coins.answer("exact")]).toEqual([
    ["heads=0", "heads=1", "heads=2", "heads=3"],
    3,
    "153/250",
  ]);
  expect(coins.at(1, "exact")).toEqual(["7/10", "3/10", "0", "0"]);
  expect(coins.explain(2, 2, "exact").terms[0]).toEqual({ from: 1, before: "3/10", chance: "3/5" });
  const craps = model(readFileSync("examples/craps.dp", "utf8"));
  expect([craps.results("exact"), craps.neverEnds(), craps.endsOn(1, "exact")]).toEqual([
    { answer: "244/495", rolls: "557/165" },
    0,
    "1/3",
  ]);
  expect(errorOf(() => model("state x = 0\nend e\nstep: 1/2 -> e\nshow a = P(e)"))).toMatchObject({
    code: "chance-sum",
    line: 3,
    column: 1,
    turn: 1,
  });
  expect(errorOf(() => model(readFileSync("examples/coins.dp", "utf8"), { q: 1 }))).toMatchObject({
    code: "unknown-name",
    field: "params",
  });
});
