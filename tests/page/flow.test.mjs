import { readFileSync } from "node:fs";
import { button, DUEL, expect, expectAccessible, FIGHT, field, slider, test, view } from "./fixtures.mjs";
import { faultsOfText } from "./legibility.mjs";

const model = (name) => readFileSync(`examples/${name}.dp`, "utf8");
const flow = (page) => view(page, "flow");

/** Runs in the page. The columns from left to right, as their shapes are drawn. */
function columnsOf(element) {
  const groups = new Set([...element.shadowRoot.querySelectorAll(".node")].map((node) => node.parentNode));
  const node = (it) => ({ top: Number(it.getAttribute("y")), height: Number(it.getAttribute("height")) });
  const ribbon = (it) => {
    // Four points along the upper edge, and four back along the lower.
    const ys = it
      .getAttribute("d")
      .match(/-?[\d.]+/g)
      .map(Number)
      .filter((_, i) => i % 2);
    return { leaves: [ys[0], ys[7]], arrives: [ys[3], ys[4]], opacity: Number(it.getAttribute("fill-opacity")) };
  };
  return [...groups].reverse().map((group) => ({
    nodes: [...group.querySelectorAll(".node")].map(node),
    ribbons: [...group.querySelectorAll(".ribbon")].map(ribbon),
  }));
}

/** The width of the ribbons' ends that lie on a node. */
function widthOn({ top, height }, ends) {
  const on = ends.filter(([upper, lower]) => upper >= top - 0.02 && lower <= top + height + 0.02);
  return on.reduce((sum, [upper, lower]) => sum + lower - upper, 0);
}

const total = (nodes) => nodes.reduce((sum, { height }) => sum + height, 0);

test.describe("at rest", () => {
  test.use({ reducedMotion: "reduce" });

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
    test(`in ${name}, the ribbons into and out of each node sum to it`, async ({ show }) => {
      const columns = await (await show({ ...settings, views: "flow" })).evaluate(columnsOf);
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

  test("a node's height is its chance", async ({ show }) => {
    const columns = await (await show({ problem: "vampiros", input: "9 9 2 1", views: "flow" })).evaluate(columnsOf);
    // Four turns at 1/3 are binomial, from four wins down to none.
    const shares = columns[4].nodes.map(({ height }) => Math.round((81 * height) / columns[0].nodes[0].height));
    expect(shares).toEqual([1, 8, 24, 32, 16]);
  });

  for (const width of [360, 1000]) {
    test(`at ${width} px, every fight of the judge's is readable early and late`, async ({ page, show }) => {
      test.setTimeout(240_000);
      await page.setViewportSize({ width, height: 800 });
      const element = await show({ problem: "vampiros", views: "flow" });
      await page.evaluate(`Object.assign(window, { columnsOf: ${columnsOf}, faultsOfText: ${faultsOfText} })`);
      // D only shrinks a fight to one of these.
      const faults = await element.evaluate(async (it) => {
        const found = [];
        for (let fight = 0; fight < 500; fight++) {
          const input = `${1 + (fight % 10)} ${1 + (Math.floor(fight / 10) % 10)} ${1 + Math.floor(fight / 100)} 1`;
          it.setAttribute("input", input);
          for (const turn of [1 + (fight % 7), 20 + (fight % 91)]) {
            it.setAttribute("turn", turn);
            await null;
            while (!it.shadowRoot.querySelector('[aria-busy="false"]')) await new Promise((later) => setTimeout(later));
            const columns = window.columnsOf(it);
            const touch = ({ nodes }) =>
              nodes.some(({ top }, i) => i > 0 && top < nodes[i - 1].top + nodes[i - 1].height);
            const moving = columns
              .flatMap(({ ribbons }) => ribbons)
              .filter(({ leaves, arrives }) => Math.abs(leaves[0] - arrives[0]) > 3);
            const thickest = Math.max(...moving.map(({ leaves: [upper, lower] }) => lower - upper));
            const isOver = input.startsWith("1 1 ");
            const own = [
              columns.some(touch) && "nodes touch",
              !isOver && thickest < 3 && "only hairlines move",
              ...window.faultsOfText(it),
            ];
            found.push(...own.filter(Boolean).map((fault) => `${input}, turn ${turn}: ${fault}`));
          }
        }
        return found;
      });
      expect(faults).toEqual([]);
    });
  }

  test("a ribbon gives its product in each number system", async ({ page, open }) => {
    const products = {
      exact: "4/11 × 3/10 = 6/55",
      float: "0.3636 × 0.3000 ≈ 0.1091",
      mod: "≡ 326698152 (mod 998244353)",
    };
    for (const [number, product] of Object.entries(products)) {
      await open(`${DUEL}&turn=2&views=flow&number=${number}`);
      const { x, y, width, height } = await flow(page).getByText("E1", { exact: true }).nth(1).boundingBox();
      await page.mouse.move(x + width / 2, y + height / 2);
      await expect(page.getByRole("tooltip")).toContainText("F2 A attacks → F4 A has won");
      await expect(page.getByRole("tooltip")).toContainText(product);
    }
  });

  test("a click on a node explains it, and lights just the paths that lead there", async ({ page, open }) => {
    await open("problem=vampiros&input=4+3+3+1&views=flow&number=exact");
    // The columns stand last to first, so the highest node of turn 2 is the sixth from the end.
    await flow(page).locator(".node").nth(-6).click();
    await expect(slider(page)).toHaveValue("2");
    await expect(view(page, "explain")).toContainText("Why 6 : 1 has this value after turn 2");
    await page.keyboard.press("ArrowRight");
    await flow(page).locator(".node").nth(-9).click();
    await expect(view(page, "explain")).toContainText("3/8");
    // Two wins and a loss in any order: two ribbons on turn 1, and three on turn 2.
    const columns = await page.locator("prob-dp").evaluate(columnsOf);
    expect(columns.slice(1, 3).map(({ ribbons }) => ribbons.filter(({ opacity }) => opacity > 0.5).length)).toEqual([
      2, 3,
    ]);
  });

  test("the keyboard reads the nodes and ribbons, and explains a node", async ({ page, open }) => {
    await open(`${FIGHT}&turn=1&views=answer+flow&number=exact`);
    await expect(flow(page).getByRole("img")).toHaveAccessibleName(
      /After turn 1: 11 : 1 \(3, 1\) 33\.3%, 3 : 9 \(1, 3\) 66\.7%/,
    );
    await flow(page).getByRole("group").focus();
    for (const said of ["1/3 (33.3%)", "2/3 (66.7%)", "1 × 1/3 = 1/3"]) {
      await page.keyboard.press("ArrowDown");
      await expect(page.getByRole("tooltip")).toContainText(said);
    }
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("Enter");
    await expect(view(page, "explain")).toContainText("Why 3 : 9 has this value");
    await expectAccessible(page);
  });

  test("what is magnified, grouped or hidden is said to be", async ({ page, open }) => {
    await open(`${FIGHT}&turn=40&turns=60&views=flow`);
    await expect(flow(page)).toContainText(/Magnified to the .* in play after turn 3\d/);
    await expect(flow(page)).toContainText(/\+[\d.e-]+ Player 1 has won, since turn 3\d/);
    await open("problem=vampiros&input=500+500+3+1&turn=3000&views=flow");
    await expect(flow(page)).toContainText(/\d+…\d+.*sums the states/);
    await open(`${FIGHT}&turn=2&reveal=2&views=flow`);
    expect(await page.locator("prob-dp").evaluate(columnsOf)).toHaveLength(3);
    await expect(flow(page)).toContainText("?");
  });

  test("dragging along the overview moves the window", async ({ page, open }) => {
    await open("problem=vampiros&input=10+10+3+1&views=flow");
    const { x, y, width, height } = await flow(page).locator(".overview").boundingBox();
    await page.mouse.move(x + 5, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
    await expect(flow(page).locator(".current-turn text")).toHaveText(/^Turn 2(49|50|51)$/);
  });

  test("one game's path goes through the nodes of its states", async ({ page, open }) => {
    await open("problem=vampiros&input=3+3+6+1&turn=3&views=flow+game");
    const centres = (it) =>
      it.map((mark) => Math.round(mark.getBoundingClientRect().y + mark.getBoundingClientRect().height / 2));
    const nodes = await flow(page).locator(".node").evaluateAll(centres);
    expect(await flow(page).locator(".played circle").evaluateAll(centres)).toEqual(nodes.slice(-4));
  });

  test("a game that is over stays in its ending, however late the window", async ({ page, open }) => {
    await open("problem=vampiros&input=3+3+6+1&turns=60&turn=50&views=flow+game");
    await expect(flow(page).locator(".played path").first()).toHaveAttribute("stroke-dasharray");
    await expect(flow(page).locator(".played circle")).toHaveCount(0);
  });

  test("a move's chance is written on a ribbon from one state, and not on one from several", async ({ show }) => {
    const drawing = async (attributes) => (await show({ turn: "3", views: "flow", ...attributes })).locator(".drawing");
    await expect(await drawing({ model: model("penney") })).toContainText("×0.5");
    await expect(await drawing({ model: model("island"), by: "ending" })).not.toContainText("×");
  });

  test("the lesson's step on events doesn't show what the next one asks for", async ({ page, open }) => {
    await open("problem=mukjjippa&lesson=4");
    await expect(flow(page)).toContainText("4/11");
    await expect(flow(page)).not.toContainText("6/55");
  });

  test("reduced motion goes straight to the next turn", async ({ page, open }) => {
    await open(`${DUEL}&views=flow`);
    expect(await page.locator("prob-dp").evaluate(frameByFrame)).toEqual([]);
  });
});

/** Runs in the page. Steps forward, and gives where the moving pieces are in each frame that has some. */
async function frameByFrame(element) {
  element.shadowRoot.querySelector(".icon.right").click();
  const frames = [];
  for (let frame = 0; frame < 8; frame++) {
    await new Promise(requestAnimationFrame);
    const pieces = [...element.shadowRoot.querySelectorAll(".moving")].map((it) => it.getBoundingClientRect());
    if (pieces.length > 0) frames.push({ x: pieces[0].x, mass: pieces.reduce((sum, { height }) => sum + height, 0) });
  }
  return frames;
}

test("a step carries all of the mass along the ribbons", async ({ page, open }) => {
  await open(`${DUEL}&views=flow`);
  const { height } = await flow(page).locator(".node").last().boundingBox();
  const frames = await page.locator("prob-dp").evaluate(frameByFrame);
  expect(frames.at(-1).x).toBeGreaterThan(frames[0].x);
  for (const { mass } of frames) expect(Math.abs(mass - height)).toBeLessThan(1);
  await expect(flow(page).locator(".moving")).toHaveCount(0);
});

test("an edit eases a node and a bar to their new sizes", async ({ page, open }) => {
  await open("problem=vampiros&input=4+3+3+1&turn=1&views=flow+bars");
  const sizes = await button(page, "Set AT to 5").evaluate(async (die) => {
    const root = die.getRootNode();
    const bar = [...root.querySelectorAll('[data-view="bars"] rect')].findLast(
      (it) => it.getAttribute("fill") === "#f7c59c" && it.width.baseVal.value > 0,
    );
    const node = [...root.querySelectorAll(".node")].at(-2);
    const seen = [];
    die.click();
    for (let frame = 0; frame < 30; frame++) {
      await new Promise(requestAnimationFrame);
      seen.push([bar.getAttribute("width"), node.getAttribute("height")]);
    }
    return seen;
  });
  for (const which of [0, 1]) expect(new Set(sizes.map((it) => it[which])).size).toBeGreaterThan(2);
});

test("the bare page, a tab and an example open on the flow, and a link without views as it always has", async ({
  page,
  open,
  show,
}) => {
  const shown = () => page.locator("[data-view]").evaluateAll((all) => all.map((it) => it.dataset.view).join(" "));
  await show({ problem: "vampiros" });
  expect(await shown()).toBe("answer timeline bars heat");
  await open("problem=vampiros");
  expect(await shown()).toBe("answer timeline bars heat diagram ending table");
  await expect(field(page, "Player 1's HP")).toHaveValue("7");
  await page.locator(".examples button").nth(3).click();
  await expect.poll(shown).toBe("answer flow");
  await open();
  expect(await shown()).toBe("answer flow");
  await button(page, "DP table").click();
  await page.locator(".examples button").nth(3).click();
  await expect(page).toHaveURL(/views=answer\+flow\+table/);
});
