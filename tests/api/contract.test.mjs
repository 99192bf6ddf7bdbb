// The boundary with Rust, and the page's one way through it.
import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { inner } from "./inner.mjs";

const FIGHT = { problem: "vampiros", numbers: [7, 5, 2, 4] };
const ANSWER = { of: "result", name: "answer" };

test("a mistyped number system, quantity or grouping is refused, as is what a game doesn't offer", async () => {
  const run = (await inner(["engine/run"])).runCase(FIGHT, {});
  expect(run.value(ANSWER, "exact")).toMatchObject({ status: "done", value: { text: "1/5" } });
  expect(() => run.value(ANSWER, "exakt")).toThrow(/exakt/);
  expect(() => run.value({ of: "answer" }, "float")).toThrow(/unknown variant/);
  expect(() => run.histogram(1, { grouping: { by: "hp" }, from: 0, to: 1 }, 1)).toThrow(/unknown variant/);
  expect(() => run.hands(1, "float")).toThrow(/no hands/);
});

test("a refusal met while a plot is filled in is reported", async () => {
  const { runCase, Answers, Numbers, Work, allStates } = await inner([
    "engine/run",
    "engine/quantity",
    "scene/answers",
    "scene/numbers",
    "scene/work",
  ]);
  const work = new Work();
  const numbers = new Numbers(new Answers(runCase(FIGHT, { turns: "2" })), work, "float");
  do {
    work.begin();
    numbers.overTime("rows", [1, 2, 3], (run, turn) => run.histogram(turn, allStates(5), 1));
  } while (work.busy);
  expect(numbers.refusals[0].message).toContain("from 0 to 2");
});

test("the parts of a long text reach all of it, in both directions", async () => {
  const { partFrom, partAfter, partBefore, partAround } = await inner(["ui/text-part"]);
  const lengths = fc.array(fc.oneof(fc.nat(40), fc.nat(30_000)), { minLength: 1, maxLength: 8 });
  const reachesAll = (pattern) => {
    const block = pattern.map((length) => `${"x".repeat(length)}\n`).join("");
    const text = block.repeat(Math.ceil(150_000 / block.length));
    let part = partFrom(text, 0);
    while (part.to < text.length) {
      const next = partAfter(text, part);
      expect(next.to).toBeGreaterThan(part.to);
      expect(text.slice(part.to, next.from)).toMatch(/^\n?$/);
      part = next;
    }
    while (part.from > 0) {
      const next = partBefore(text, part);
      expect(next.from).toBeLessThan(part.from);
      expect(text.slice(next.to, part.from)).toMatch(/^\n?$/);
      part = next;
    }
    const lines = text.split("\n");
    const line = Math.ceil(lines.length / 2);
    const start = lines.slice(0, line - 1).reduce((sum, it) => sum + it.length + 1, 0);
    const { from, to } = partAround(text, line);
    expect(from <= start && start <= to).toBe(true);
  };
  fc.assert(fc.property(lengths, reachesAll), { seed: 13686, numRuns: 40 });
});
