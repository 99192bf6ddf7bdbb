// A mark never lies: lengths, shades and labels against the chances that they stand for.
import { readFileSync } from "node:fs";
import { expect, test, view } from "./fixtures.mjs";

test.use({ reducedMotion: "reduce" });

const example = (name) => readFileSync(`examples/${name}.dp`, "utf8");
const fight = (input, more) => ({ problem: "vampiros", input, ...more });
const alt = (page, name) => view(page, name).getByRole("img").getAttribute("aria-label");
const PANEL = "#f5f6f8";

/** The bars that have a length, from the top down. */
function barsOf(page) {
  return view(page, "bars")
    .locator(`.drawing > rect:not([fill="${PANEL}"], [fill="transparent"], [width="0"])`)
    .evaluateAll((all) =>
      all.map((it) => ({
        length: it.width.baseVal.value,
        fill: it.getAttribute("fill"),
        box: it.getBoundingClientRect().toJSON(),
      })),
    );
}

async function tipAt(page, x, y) {
  await page.mouse.move(x, y);
  return page.getByRole("tooltip").innerText();
}

test("bars in play and finished ones share a scale", async ({ page, show }) => {
  await show(fight("7 5 2 4", { turn: "2", views: "bars" }));
  const [won, level, lost] = (await barsOf(page)).map(({ length }) => length);
  expect(level).toBe(lost);
  expect(level / won).toBeCloseTo(4, 1);
});

test("a bar is its own state's, or is named by the range that it sums", async ({ page, show }) => {
  await show(fight("20 20 18 1", { sides: "38", views: "bars" }));
  const [{ fill, box }] = await barsOf(page);
  expect(fill).toBe("#cdd1d8");
  expect(await tipAt(page, box.x + 5, box.y + box.height / 2)).toContain("20 : 20");
  await show({
    model: "state x = 0\nturns 100\nstep\n 1/2 -> x = x + 1\n rest -> x = x - 1\nshow answer = P(x == 0)",
    turn: "100",
    views: "bars",
  });
  const labels = await view(page, "bars").locator("text").allTextContents();
  expect(labels).toContain("0…3");
  expect(labels).not.toContain("0");
});

test("in the heat map a tiny chance has a shade, an impossible state has none, and live mass fades", async ({
  page,
  show,
}) => {
  const shadesAt = (turn, label) =>
    view(page, "heat")
      .getByRole("img")
      .evaluate(
        (drawing, [share, tick]) => {
          const frame = drawing.querySelector('rect[stroke-width="1"]').getBBox();
          const row = [...drawing.querySelectorAll('text[text-anchor="end"]')].find((it) => it.textContent === tick);
          const point = new DOMPoint(frame.x + share * frame.width, row.getAttribute("y") - 4);
          return [...drawing.querySelectorAll("[shape-rendering] path")]
            .filter((it) => it.isPointInFill(point))
            .map((it) => Number(it.getAttribute("opacity")));
        },
        [turn, label],
      );
  await show(fight("10 10 1 1", { turns: "10", views: "heat" }));
  // HP 16 has 10 × 9 / 2 × (1/6)^8 × (5/6)^2, or 0.002%, on turn 10, and nothing on turn 9.
  expect((await shadesAt(10.5 / 11, "16"))[0]).toBeGreaterThan(0.1);
  expect(await shadesAt(9.5 / 11, "16")).toEqual([]);
  await show(fight("8 5 3 1", { views: "heat" }));
  const fading = await Promise.all([0.1, 0.3, 0.5].map(async (share) => (await shadesAt(share, "8"))[0]));
  expect(fading[0]).toBeGreaterThan(fading[1]);
  expect(fading[1]).toBeGreaterThan(fading[2]);
});

test("a headline that is no chance has six digits, and a formula in residues names its modulus", async ({
  page,
  show,
}) => {
  await show({ model: "state x = 0\nturns 1\nstep\n 1 -> stay\nshow answer = E(x) + 18.0038068653", views: "answer" });
  await expect(page.locator(".headline strong")).toHaveText("18.0038");
  await show(fight("7 5 2 4", { turn: "2", number: "mod", views: "explain" }));
  await expect(view(page, "explain")).toContainText(/≡.*\(mod 998244353\)/);
});

test("a model's finished mass stands apart, and what the answer asks about is marked", async ({ page, show }) => {
  await show({ model: example("craps"), turn: "1", views: "bars" });
  expect(await alt(page, "bars")).toMatch(/win 22\.2%, .*point = 0 0%, lose 11\.1%/);
  await show({ model: example("knight"), input: "n=3 k=2 row=0 col=0", turn: "1", views: "grid" });
  await expect(view(page, "grid").locator(`rect[fill="${PANEL}"]`)).toHaveCount(9);
  expect(await alt(page, "grid")).toContain("off 75.0%");
  await show({ model: example("coins"), input: "p=[0.3, 0.6, 0.8]", turn: "3", views: "flow" });
  const marked = await view(page, "flow").locator("text", { hasText: /%.*◆/ }).allTextContents();
  expect(marked.sort()).toEqual(["14.4% ◆", "46.8% ◆"]);
});

test("a score that a result reads is still plotted once the game is over", async ({ page, show }) => {
  const model =
    "state score = 0\nend done\nstep\n 1/4 -> done, score = 7\n rest -> done, score = 9\nshow answer = E(score)";
  await show({ model, turn: "1", views: "bars" });
  expect(await alt(page, "bars")).toContain("done, score = 9 75.0%, done, score = 7 25.0%");
});

test("no two endings share a colour", async ({ page, show }) => {
  const names = [..."abcdefghij"];
  const model = `state x = 0\n${names.map((it) => `end ${it}`).join("\n")}\nstep\n${names.map((it) => ` 1/10 -> ${it}`).join("\n")}\nshow answer = P(a)`;
  await show({ model, turn: "1", views: "bars" });
  expect(new Set((await barsOf(page)).map(({ fill }) => fill)).size).toBe(10);
});

test("a model's diagram is a line or has layers, and past 40 states says why it is missing", async ({ page, show }) => {
  const nodes = () =>
    view(page, "diagram")
      .locator("circle")
      .evaluateAll((all) => all.map((it) => [it.cx.baseVal.value, it.cy.baseVal.value]));
  await show({ model: example("vampiros"), views: "diagram" });
  expect(new Set((await nodes()).map(([, y]) => y)).size).toBe(1);
  await show({ model: example("sugoroku"), input: "n=39 k=9", views: "diagram" });
  const layered = await nodes();
  expect(layered).toHaveLength(40);
  expect(new Set(layered.map(([x]) => x)).size).toBe(10);
  await show({ model: example("sugoroku"), input: "n=40 k=9", views: "diagram" });
  await expect(page.locator("figure")).toContainText("up to 40 states, and this model has 41");
});

test("an editable figure keeps its title, and two buffers say what they leave out", async ({ page, show }) => {
  await show({ model: example("craps"), editable: "" });
  await expect(page.locator(".summary")).toHaveText("Craps");
  await page.setViewportSize({ width: 700, height: 800 });
  await show(fight("7 9 3 1", { views: "buffers" }));
  await expect(view(page, "buffers")).toContainText(/\d+ of 17 states/);
});
