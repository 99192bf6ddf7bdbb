// Random sequences of what people do, and what must hold after each thing. A driver does them, to the state alone
// or in a browser, and reports what is on show. The expected numbers come from the public API.
import assert from "node:assert/strict";
import fc from "fast-check";
import { init, judge, model, mukjjippa, vampiros } from "../../build/site/pkg/probdp.js";

export const TABS = { mukjjippa: "Mukjjippa", vampiros: "Vampiros", model: "Your own" };

const walk = (up) =>
  `param n = 5\nstate x = 2\nend top when x == n\nend low when x == 0\nstep\n ${up} -> x = x + 1\n rest -> x = x - 1\nshow answer = P(top)`;

/** Good ones, one with a wrong cell, and one with a wrong shape. */
export const PASTES = {
  mukjjippa: [
    "3\n1 2 3\n4 5 7\n1 1 2\n2 0 9\n3 1 1\n5 2 2",
    "r,s,p,r,s,p\n3,1,4,1,5,9\n2,6,5,3,5,8",
    "2\n1 2 3\n4 x 7\n2 0 9\n3 1 1",
    "3\n1 1 1\n2 2 2",
  ],
  vampiros: ["11 7 4 2", "6 5 4 1\n9 13 3 2\n0 0 0 0", "3 4 2 1\n8 5 9 1", "7 5 2"],
  model: [walk("3/7"), walk("0.61"), walk("3/"), "state"],
};

/** It shares a parameter and its default with the knight. */
export const ANOTHER_MODEL =
  "param n = 3\nstate heads = 0\nturns n\nstep\n 2/5 -> heads = heads + 1\n rest -> stay\nshow answer = P(heads > 1)";

/** Two rows of six weights for the grid, of which any one may be wrong or oddly written. */
export function cellsToPaste({ at, odd }) {
  const cells = ["2", "7", "1", "8", "2", "8", "3", "1", "4", "1", "5", "9"].with(at, odd);
  return `${cells.slice(0, 6).join("\t")}\n${cells.slice(6).join("\t")}`;
}

const action = (name, details = {}) => fc.record({ name: fc.constant(name), ...details });

export const actions = fc.oneof(
  { weight: 3, arbitrary: action("type", { value: fc.constantFrom("6", "9", "13", "x", "") }) },
  { weight: 4, arbitrary: action("paste", { which: fc.nat(3) }) },
  { weight: 2, arbitrary: action("example", { which: fc.nat(15) }) },
  {
    weight: 3,
    arbitrary: action("pasteCells", {
      at: fc.nat(11),
      odd: fc.constantFrom("2x", "x", "1,000,000", "20 %", "6"),
      column: fc.nat(5),
    }),
  },
  { weight: 2, arbitrary: action("halfType") },
  { weight: 3, arbitrary: action("anotherModel", { which: fc.nat(15) }) },
  { weight: 3, arbitrary: action("saveAndOpen") },
  { weight: 2, arbitrary: action("view", { view: fc.constantFrom("Flow", "Values", "Table", "Recurrence") }) },
  { weight: 2, arbitrary: action("peek") },
  { weight: 2, arbitrary: action("tab", { tab: fc.constantFrom(...Object.keys(TABS)) }) },
  { weight: 2, arbitrary: action("zoom", { key: fc.constantFrom("+", "+", "-") }) },
  { weight: 3, arbitrary: action("step", { key: fc.constantFrom("ArrowRight", "ArrowLeft", "End", "Home") }) },
  { weight: 2, arbitrary: action("hide") },
  { weight: 2, arbitrary: action("lesson") },
  { weight: 2, arbitrary: action("nextStep") },
  { weight: 2, arbitrary: action("back") },
  { weight: 1, arbitrary: action("present") },
  { weight: 1, arbitrary: action("share") },
  { weight: 1, arbitrary: action("undo") },
  { weight: 1, arbitrary: action("reload") },
);

function attempt(call) {
  try {
    return call();
  } catch (error) {
    if (error.name !== "ProbdpError") throw error;
    return undefined;
  }
}

/** The API's run for a text in the forms that these tests use, or nothing if the API refuses it. */
function runOf({ tab, text, source, sides, chosenCase = 1 }) {
  const rows = text.split("\n").map((line) => line.split(/[ ,]/));
  return attempt(() => {
    if (tab === "model")
      return model(source, Object.fromEntries(text.match(/^.+=.*$/gm)?.map((it) => it.split("=")) ?? []));
    judge(tab, text, { sides });
    if (tab === "vampiros") {
      const [ev1, ev2, at, d] = rows[chosenCase - 1];
      return vampiros({ ev1, ev2, at, d, sides, turns: 20_000 });
    }
    const [heading, ...rest] = rows;
    if (heading.length === 1) return mukjjippa({ a: rest.slice(0, rest.length / 2), b: rest.slice(rest.length / 2) });
    return mukjjippa({ a: rest.map((row) => row.slice(0, 3)), b: rest.map((row) => row.slice(3)) });
  });
}

const firstTurn = ({ text }) =>
  text.split("\n").filter((_, line, { length }) => line === 1 || line === (length + 1) / 2);
export const isStacked = ({ tab, text }) =>
  tab === "mukjjippa" && Number(text.split("\n")[0]) > 1 && text.split("\n").length === 2 * text.split("\n")[0] + 1;

const inputOf = ({ source, text }) => JSON.stringify([source, text]);

function checkAnswer(shown, run) {
  assert.equal(shown.refused, !run, "an input is refused if and only if the API refuses it");
  // Cells in fields are those of the text, whether that is right or not.
  if (shown.cells) {
    const written = shown.text.split(/[ ,\n]/).map((cell) => cell.replaceAll('"', ""));
    assert.ok(
      shown.cells.length <= written.length && shown.cells.every((cell) => written.includes(cell)),
      "the fields show the text",
    );
  }
  if (!run || shown.hidden || shown.noHeadline) return;
  // A table's error comes with the first question that reaches its cell.
  if (attempt(() => run.answer()) === undefined) return assert.ok(!Number.isFinite(shown.answer), "there is no answer");
  const tolerance = run.answer() > 1 ? 0.01 : 0.00051;
  assert.ok(Math.abs(shown.answer - run.answer()) <= tolerance, `the answer is ${run.answer()}, not ${shown.answer}`);
}

function checkTurn(shown, run) {
  if (!run || shown.turn === undefined) return;
  for (const turn of shown.otherTurns) assert.equal(turn, shown.turn, "every view is on the turn that is shown");
  assert.ok(shown.cursorInSight, "the plot holds the turn");
  const inPlay = run.inPlay(shown.turn);
  if (shown.inPlay !== undefined)
    assert.ok(Math.abs(shown.inPlay - inPlay) <= 0.00101, `${inPlay} is in play, not ${shown.inPlay}`);
}

/** A revealed row may have the answer's digits, and then they are no secret. */
function checkHidden(shown, run) {
  if (!shown.hidden || !run || attempt(() => run.answer()) === undefined) return;
  assert.ok(!(shown.turn > shown.reveal), "the turn is a revealed one");
  const forms = (value) => [value.toFixed(4), (100 * value).toFixed(1), (100 * value).toFixed(2)];
  const turns = Array.from({ length: Math.min(shown.reveal, run.turns, 200) + 1 }, (_, turn) => turn);
  const open = turns.flatMap((turn) => [...run.at(turn), run.inPlay(turn)]).flatMap(forms);
  const late = shown.revealedSteps > 0 || shown.reveal > 200 || shown.reveal >= run.turns;
  const secrets = late ? [] : forms(run.answer()).filter((it) => !open.includes(it));
  if (!late && run.answer("mod").length > 5 && shown.tab === "mukjjippa") secrets.push(run.answer("mod"));
  const numbers = shown.everything.match(/\d+(\.\d+)?/g) ?? [];
  assert.deepEqual(
    secrets.filter((it) => numbers.includes(it)),
    [],
    "the answer is nowhere in the page",
  );
  assert.ok(shown.noHeadline || Number.isNaN(shown.answer), "the headline is hidden");
}

/** What a reader would expect, from what they did and from nothing that the page keeps. */
class Reader {
  /** By tab, the input that it had when last seen without a lesson. */
  own = {};
  /** The inputs that the reader made. */
  typed = new Set();
  seen = new Set();

  async check(driver, { name, ...details }, before, after) {
    const changed = inputOf(before) !== inputOf(after);
    const sameLayer = before.tab === after.tab && before.lesson === after.lesson;
    if (name === "type") assert.equal(after.firstField, details.value, "what is typed stays");
    if (name === "paste")
      assert.equal(after.source ?? after.text, PASTES[after.tab][details.which], "what is pasted stays");
    if (["zoom", "step", "hide", "present", "share", "reload", "view", "peek"].includes(name) && !before.lesson) {
      assert.equal(inputOf(after), inputOf(before), "looking changes no input");
    }
    if (name === "pasteCells") {
      assert.deepEqual(firstTurn(after), firstTurn(before), "rows pasted on turn 2 leave turn 1 alone");
      assert.match(after.text.split("\n")[3], /^(3|"2?x"|1000000|20%|6) /, "and land on turns 2 and 3");
    }
    if (name === "halfType")
      assert.deepEqual(
        [inputOf(after), after.turn],
        [inputOf(before), before.turn],
        "what is typed and taken back changes nothing",
      );
    if (name === "anotherModel") {
      assert.deepEqual([after.text, after.by], ["", undefined], "a new model inherits no values and no grouping");
      assert.ok(after.pictures > 0, "a new model has a picture");
    }
    if (name === "saveAndOpen") {
      const figureOf = (it) => [it.views, it.by, it.refused, ...(it.hidden ? [] : [it.answer, it.turn])];
      assert.deepEqual(figureOf(after), figureOf(before), "a saved model opens on the same figure");
    }
    if (name === "peek" && after.hidden) assert.ok(!(after.turn > before.reveal), "revealing values reveals no row");
    if (name === "zoom")
      assert.deepEqual([after.reach, after.turn], [before.reach, before.turn], "a zoom moves nothing");
    // These pass through inputs that are never observed.
    this.hasUnseen ||= ["halfType", "anotherModel", "saveAndOpen"].includes(name);
    if (name === "back" && !this.hasUnseen)
      assert.ok(this.seen.has(inputOf(after)), "Back leads to an input that was there");
    if (["tab", "lesson"].includes(name) && !after.lesson && this.own[after.tab]) {
      assert.equal(inputOf(after), this.own[after.tab], "a tab's own input is as it was left");
    }
    if (before.hidden && !before.lesson && !["hide", "peek"].includes(name) && details.key !== "ArrowRight") {
      assert.ok(after.hidden, "the answer stays hidden");
    }
    const replaced = ["paste", "pasteCells", "example", "back"].includes(name)
      ? sameLayer
      : ["lesson", "nextStep"].includes(name) && before.lesson;
    if (changed && replaced && this.typed.has(inputOf(before))) {
      assert.equal(inputOf(await driver.afterUndo()), inputOf(before), "what was typed is one Undo away");
    }
    if (changed && ["type", "paste", "pasteCells", "anotherModel"].includes(name)) this.typed.add(inputOf(after));
    // The same text may come as an example, which is nobody's to lose.
    if (["example", "lesson", "nextStep"].includes(name) && (name !== "lesson" || after.lesson))
      this.typed.delete(inputOf(after));
    this.note(after);
  }

  note(shown) {
    this.seen.add(inputOf(shown));
    if (!shown.lesson) this.own[shown.tab] = inputOf(shown);
  }
}

/** Neither the last good picture beside an error nor the Undo notice is meant to last. */
const lasting = ({ everything: _, ...shown }) => shown;

/** Counts in `done` each action that could be done, so that a test can tell that it has tried them all. */
export async function runSequence(driver, sequence, reloadsAlways, done) {
  await init();
  const reader = new Reader();
  let before = await driver.observe();
  reader.note(before);
  for (const next of sequence) {
    if ((await driver[next.name](next, before)) === false) continue;
    done[next.name] = (done[next.name] ?? 0) + 1;
    const after = await driver.observe();
    const run = runOf(after);
    checkAnswer(after, run);
    checkTurn(after, run);
    checkHidden(after, run);
    if (next.name === "reload") assert.deepEqual(lasting(after), lasting(before), "a reload changes nothing");
    if (reloadsAlways) {
      await driver.reload();
      assert.deepEqual(lasting(await driver.observe()), lasting(after), "a reload changes nothing");
    }
    await reader.check(driver, next, before, after);
    before = await driver.observe();
  }
}
