// The lessons' programs and the numbers in their text, against the solver.
import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { init, judge, model, mukjjippa, vampiros } from "../../build/site/pkg/probdp.js";
import { LESSON_WORDS } from "../../www/playground/lesson/words/index.ts";
import { inner } from "./inner.mjs";

const { STEPS } = await inner(["playground/lesson/steps"]);

test.beforeAll(() => init());

/** For each language, makes a function from a solution's input to its output. */
const PROGRAMS = {
  "C++": (name) => {
    const binary = test.info().outputPath(name);
    execFileSync("g++", ["-std=c++17", "-O1", "-Wall", "-Werror", "-o", binary, `examples/solutions/${name}.cpp`]);
    return (input) => execFileSync(binary, { input, encoding: "utf8" });
  },
  Python: (name) => (input) => execFileSync("python3", [`examples/solutions/${name}.py`], { input, encoding: "utf8" }),
};

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

function seededDuel(turns, most) {
  let seed = turns;
  const weight = () => {
    seed = (seed * 48271) % 2147483647;
    return seed % (most + 1);
  };
  const row = () => [weight(), weight(), weight()].join(" ").replace(/^0 0 0$/, "0 1 0");
  return `${turns}\n${upTo(2 * turns)
    .map(row)
    .join("\n")}\n`;
}

for (const [language, build] of Object.entries(PROGRAMS)) {
  test(`the ${language} Mukjjippa solution agrees with the solver, up to the judge's largest size`, () => {
    const run = build("mukjjippa");
    for (const input of [seededDuel(1, 9), seededDuel(7, 2), seededDuel(50, 100), seededDuel(200_000, 1e6)]) {
      expect(run(input)).toBe(judge("mukjjippa", input));
    }
  });

  test(`the ${language} Vampiros solution agrees on all 5,000 cases but the tie that the lesson owns up to`, () => {
    const cases = upTo(10).flatMap((ev1) =>
      upTo(10).flatMap((ev2) => upTo(5).flatMap((at) => upTo(10).map((d) => `${ev1} ${ev2} ${at} ${d}`))),
    );
    const input = `${cases.join("\n")}\n0 0 0 0\n`;
    const [printed, exact] = [build("vampiros")(input), judge("vampiros", input)].map((it) => it.trim().split("\n"));
    expect(printed).toHaveLength(5000);
    const differences = cases.flatMap((line, i) => (printed[i] === exact[i] ? [] : [[line, printed[i], exact[i]]]));
    expect(differences).toEqual([["7 9 3 1", "43.7", "43.8"]]);
  });
}

function runOf(problem, input, source) {
  if (source) return model(source);
  const rows = input.split("\n").map((line) => line.split(" ").map(Number));
  const [[ev1, ev2, at, d], turns] = [rows[0], rows[0][0]];
  return problem === "vampiros"
    ? vampiros({ ev1, ev2, at, d })
    : mukjjippa({ a: rows.slice(1, turns + 1), b: rows.slice(turns + 1) });
}

const percent = (chance, places = 1) => (100 * chance).toFixed(places);
const printed = (input) => judge("vampiros", input).trim();
const cutOff = (run) => percent(run.at(1000).at(-1));
const factors = (run, turn, state) =>
  run
    .explain(turn, state, "exact")
    .terms.filter(({ before }) => before !== "0")
    .flatMap(({ before, chance }) => [before, chance]);

/** The fractions, decimals and residues that each step may quote. */
const QUOTED = {
  events: (run) => run.at(1, "exact").slice(0, 3),
  multiply: (run) => [...factors(run, 2, 3), run.answer("exact")],
  lastRow: (run) => [
    run.at(1, "exact")[1],
    run.answer("exact"),
    `${Math.round(9 * (1 - run.at(2)[3] - run.at(2)[4]))}/9`,
  ],
  residue: (run) => [run.answer("exact"), run.answer("mod"), "998244353"],
  mukjjippaCode: (run) => [run.answer("mod"), run.answer("exact")],
  shrink: (_, { settings, question }) => [...new Set([settings.input, question.shows.input].map(printed))],
  walk: (run) => {
    const [{ before, chance }] = run.explain(2, 2).terms;
    return [...new Set(factors(run, 2, 2)), `${Math.round(9 * before * chance)}/9`, run.at(2, "exact")[2]];
  },
  cutOff: (run, { settings }) => [percent(run.answer(), 2), printed(settings.input), cutOff(run)],
  longFight: (run) => [percent(1 - run.at(1000)[0] - run.at(1000).at(-1))],
  closedForm: (run) => [`${Math.round(15 * run.answer())}/15`, run.answer("exact")],
  vampirosCode: (run) => [cutOff(run), cutOff(runOf("vampiros", "7 9 3 1"))],
  lookAhead: (run) => [run.explain(1, 2, "exact").value, run.valuesAt(0, "exact")[2]],
  meeting: (run) => [run.answer("exact")],
  firstChoice: (run) => [2, 1].map((turn) => String(run.valuesAt(turn)[1])),
};

const RIGHT_CHOICE = {
  multiply: (run) => run.answer("exact"),
  lastRow: (run) => run.answer("exact"),
  walk: (run) => run.at(2, "exact")[2],
  longFight: cutOff,
  lookAhead: (run) => run.valuesAt(0, "exact")[1],
  selfLoop: (run) => run.valuesAt(0, "exact")[3],
};

for (const [language, { steps: texts }] of Object.entries(LESSON_WORDS)) {
  test(`every fraction, decimal and residue in the ${language} lessons is the solver's, for the step's input`, () => {
    for (const [problem, steps] of Object.entries(STEPS)) {
      for (const step of steps) {
        const { title, body, question } = texts[step.name];
        const run = runOf(step.settings.problem ?? problem, step.settings.input, step.settings.model);
        const quoted = [title, ...body, question?.ask, question?.why].join(" ").match(/\d+[/.]\d+|\d{5,}/g);
        expect(new Set(quoted), step.name).toEqual(new Set(QUOTED[step.name]?.(run, step)));
        if (step.name in RIGHT_CHOICE) {
          expect(question.choices[step.question.right], step.name).toBe(RIGHT_CHOICE[step.name](run));
        }
      }
    }
  });
}
