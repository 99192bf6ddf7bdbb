import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  field,
  modelText,
  openExample,
  test,
  view,
} from "./fixtures.mjs";

const linkTo = (source) => `model=${encodeURIComponent(source)}`;

test("each model of the gallery shows its published answer, and links to its source", async ({ page, open }) => {
  await open("problem=model");
  const answers = [
    "≈ 57.8% 9029/15625",
    ["61.2%", "p=[0.3, 0.6, 0.8]"],
    ["≈ 6.2% 1/16", "n=3 k=2 row=0 col=0"],
    ["≈ 65.9% 83/126", "w=5 b=5"],
    "15.0% = 3/20",
    "244/495",
    "87.5% = 7/8",
    "29889/40625",
    ["5.5", "a=[1, 1, 1]"],
    "61/15",
    "14/3",
    "215.913",
    "13/3",
    ["49/9", "n=3 a=[3, 2, 6]"],
    "4.95833",
    ["2.4892", "p=[0.7, 0.2, 0.1, 0.9]"],
  ];
  for (const [index, published] of answers.entries()) {
    const [answer, sample = ""] = [published].flat();
    await openExample(page, index);
    await expect(page.locator(".pictured .drawing")).toBeVisible();
    await expect(page.locator(".parameters .changed")).toHaveCount(0);
    const source = await page.locator("prob-dp").getAttribute("model");
    await open(`${linkTo(source)}&input=${encodeURIComponent(sample)}`);
    await expect(page.getByRole("status")).toContainText(answer);
    await expect(page.getByRole("link", { name: "The original problem" })).toHaveAttribute("href", /^https:/);
    await expect(page.locator('[aria-busy="false"]')).toHaveCount(1);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("parameters are fields, and the address holds the model and their values", async ({ page, open }) => {
  await open("problem=model&number=mod");
  await expect(page.getByRole("status")).toContainText("184124175");
  await field(page, "m").fill("2 +");
  await expect(field(page, "m")).toHaveAttribute("aria-invalid", "true");
  await field(page, "n").fill("2");
  await field(page, "m").fill("2");
  await field(page, "k").fill("1");
  await expect(page).toHaveURL(/k%3D1/);
  await page.reload();
  await expect(page.getByRole("status")).toContainText("499122177");
});

test("the editor underlines an error, suggests the fix and keeps the last picture", async ({ page, open }) => {
  await open("problem=model");
  const source = await modelText(page);
  await field(page, "Model").fill(source.replace("P(goal)", "P(gaol)"));
  await expect(page.locator(".editor mark")).toHaveText("gaol");
  await expect(page.getByRole("alert")).toContainText(/did you mean goal\?(?!\.)/);
  await expect(page.locator(".stale")).toContainText("answer");
  await field(page, "Model").fill(source.replace("1/m", "1/6"));
  await expect(page.getByRole("alert")).toContainText("state pos=0, turn 1: the probabilities sum to 5/6");
});

test("a model is plotted by ending, by a variable or as a grid, explained and simulated", async ({ page, open }) => {
  const source =
    'title "<b>Two</b>"\nstate x = 0, y = 0\nturns 3\nend far when x == 2\nstep\n 1/3 -> x = x + 1\n rest -> y = y + 1\nshow answer = P(far)';
  await open(`${linkTo(source)}&turn=2&number=exact&views=bars+grid+diagram+table+game+simulation`);
  await page.getByRole("combobox", { name: "by" }).selectOption("y");
  await expect(view(page, "bars").getByRole("img")).toHaveAccessibleName(
    /far 11\.1%, y = 3 0%, y = 2 44\.4%, y = 1 44\.4%, y = 0 0%/,
  );
  await page.getByRole("combobox", { name: "by" }).selectOption("ending");
  await expect(view(page, "bars").getByRole("img")).toHaveAccessibleName(/far 11\.1%, in play 88\.9%/);
  await expect(view(page, "grid")).toContainText(/44\.4%.*44\.4%.*far11\.1%/);
  await expect(view(page, "simulation").getByRole("img")).toHaveAccessibleName(/far: played 0\.1\d+, DP 0\.1111/);
  await view(page, "diagram").getByText("1, 1", { exact: true }).click();
  await expect(view(page, "explain")).toContainText(/2\/3 × 1\/3[^×]*1\/3 × 2\/3/);
  await button(page, "Share").click();
  await expect(field(page, "Alt text")).toHaveValue(/^<b>Two<\/b>\./);
});

test("a game that may never end says so, and an endless search is cancelled by an edit", async ({ page, open }) => {
  await open(linkTo("state x = 0\nend e\nstep\n for i in 1..50: 1/50 -> x = x + 1\nshow answer = P(e)"));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await field(page, "Model").fill("state x = 1\nend e\nstep\n x/4 -> e\n rest -> x = 0\nshow answer = P(e)");
  await expect(page.getByRole("status")).toContainText("may never end, with probability 0.7500");
});

test("a model too large to plot still gives its answer", async ({ page, open }) => {
  await open("problem=model");
  await openExample(page, "Sushi");
  await field(page, "a").fill(`[${Array(100).fill(3)}]`);
  await expect(page.getByRole("alert")).toContainText("176,851 states");
  await expect(page.getByRole("status")).toContainText(/expected picks ≈ 910\.\d+/);
});

for (const [params, width] of [
  ["lang=en", 1280],
  ["lang=ko&theme=dark", 320],
]) {
  test(`the editor with ${params} is accessible and fits ${width} px`, async ({ page, open }) => {
    await page.setViewportSize({ width, height: 800 });
    await open(`problem=model&state=3&${params}`);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}

test("a model left in its tab survives a reload on another", async ({ page, open }) => {
  await open(linkTo("state x = 0\nturns 1\nstep: 1 -> x = 14\nshow answer = E(x)"));
  await button(page, "Vampiros").click();
  await expect(page).toHaveURL(/problem=vampiros/);
  await page.reload();
  await button(page, "Your own").click();
  await expect(page.getByRole("status")).toHaveText("E(x) 14");
});

test("a result past the range of doubles is shown as a bound, and the fraction still whole", async ({ page, open }) => {
  const source =
    "state k = 0\nend done when k == 1100\nstep\n 1/2 -> k = k + 1\n rest -> k = 0\nshow answer = E(turns)";
  await open(`${linkTo(source)}&turns=10`);
  await expect(page.getByRole("status")).toContainText("> 1e308");
  await page.getByRole("radio", { name: "fraction" }).check();
  const digits = String(2n ** 1101n - 2n);
  await expect(page.getByRole("status")).toContainText(`${digits.slice(0, 4)}…${digits.slice(-4)}`);
});

test("a model too large for a timeline can still be switched to fractions", async ({ page, open }) => {
  await open(linkTo("state x = 0\nend g when x > 0\nstep\n for i in 1..100000: 1/100000 -> x = i\nshow answer = E(x)"));
  await expect(page.getByRole("alert")).toContainText("The answer itself still works");
  await page.getByRole("radio", { name: "fraction" }).check();
  await expect(page.getByRole("status")).toContainText("100001/2");
});

test("a cell with thousands of sources counts them, and outlines none in the plots", async ({ page, open }) => {
  const source =
    "state x = 0\nturns 2\nstep\n if x == 0:\n  for i in 1..3000: 1/3000 -> x = i\n rest -> x = 0\nshow a = P(x == 0)";
  await open(`${linkTo(source)}&turn=2&state=0&views=bars+explain`);
  await expect(view(page, "explain")).toContainText("2,988");
  await expect(view(page, "bars").locator("[stroke-dasharray]")).toHaveCount(0);
});

test("a result that spans lines is named without its comment, whatever the line ends", async ({ show, page }) => {
  for (const end of ["\n", "\r\n", "\r"]) {
    const lines = ["state x = 0", "turns 1", "step", "  1 -> x = 1", "show answer = P(x # heads", "  > 0)"];
    await show({ model: lines.join(end), views: "answer" });
    await expect(page.getByRole("status")).toContainText("P(x > 0)");
  }
});

test("a long search counts its states, and can be cancelled, started again and left for another model", async ({
  page,
  open,
}) => {
  const endless =
    "state x = 0\nend top when x == 5\nstep\n  1/2 -> x = x + 1\n  rest -> x = x - 1\nshow answer = P(top)";
  await open("problem=model");
  await field(page, "Model").fill(endless);
  const found = async () => Number((await page.getByText("states found so far").textContent()).replace(/\D/g, ""));
  const first = await found();
  await expect.poll(found).toBeGreaterThan(first);
  await button(page, "Cancel").click();
  await expect(page.getByRole("alert")).toContainText(/cancelled at [\d,]+ states/);
  await expect(button(page, "Start again")).toBeFocused();
  expect(await modelText(page)).toBe(endless);
  await page.keyboard.press("Enter");
  await expect(button(page, "Cancel")).toBeVisible();
  await field(page, "Model").fill(endless.replace("step", "end bottom when x == -5\nstep"));
  await expect(page.getByRole("status")).toContainText("50.0%");
  await expect(page.locator(".search")).toHaveCount(0);
});

test("a long solve can be cancelled too, and leaves the field that began it in its place", async ({ page, open }) => {
  const stakes = `param goal = 70
state cash = 64
end over when cash == 0 or cash == goal
step
  choose bet in 1..min(cash, goal - cash):
    0.9 -> cash = cash + bet
    rest -> cash = cash - bet
maximize answer = P(cash > 0)`;
  await open(linkTo(stakes));
  await expect(page.getByRole("status")).toContainText("> 99.9%");
  const place = await field(page, "goal").boundingBox();
  await field(page, "goal").fill("1000");
  await expect(page.getByText("Solving the model…")).toBeVisible();
  expect((await field(page, "goal").boundingBox()).y).toBe(place.y);
  await button(page, "Cancel").click();
  await expect(page.getByRole("alert")).toHaveText("Solving was cancelled.");
  await expect(page.locator('[aria-busy="false"]')).toHaveCount(1);
});
