// A setting belongs to what it was chosen for, and a saved model holds what was on show.
import { readFileSync } from "node:fs";
import {
  answer,
  button,
  expect,
  expectModel,
  field,
  modelText,
  openExample,
  openFile,
  paste,
  showView,
  slider,
  test,
  view,
} from "./fixtures.mjs";
import { saved } from "./sharing.mjs";

const COINS = readFileSync("examples/coins.dp", "utf8");
const WALK =
  "state x = 2\nend top when x == 5\nend low when x == 0\nstep\n  1/2 -> x = x + 1\n  rest -> x = x - 1\nshow answer = P(top)";
const element = (page) => page.locator("prob-dp").first();

async function openGallery(page, open, title) {
  await open("");
  await button(page, "Your own").click();
  await openExample(page, title);
}

async function pasteModel(page, model) {
  await field(page, "Model").press("Control+a");
  await paste(page, model);
}

async function pasteSample(page, text) {
  await page.getByText("Paste a contest's input").click();
  await field(page, "The contest's input").fill(text);
}

async function save(page) {
  await page.getByText("Open or save a model").click();
  return (await saved(page, "Save")).text;
}

test("each problem of the gallery opens on one picture of its own, whatever came before", async ({ page, open }) => {
  await openGallery(page, open, "Knight");
  const pictures = { Island: "flow", Tennis: "values", Knight: "grid", Roulettes: "values", Coins: "flow" };
  for (const [title, picture] of Object.entries(pictures)) {
    await openExample(page, title);
    await expect(element(page)).toHaveAttribute("views", `statement answer ${picture}`);
    await expect(page.locator(".panel")).toHaveCount(3);
  }
  await page.locator(".gallery-button").click();
  await expect(page.getByRole("dialog").locator("img")).toHaveCount(18);
  const sources = await page
    .getByRole("dialog")
    .locator("img")
    .evaluateAll((all) => all.map((it) => it.src));
  expect(new Set(sources.filter((it) => it.includes("rect"))).size).toBe(18);
});

test("a model with a last turn opens its values at the start", async ({ page, open }) => {
  await openGallery(page, open, "Sugoroku");
  await pasteModel(page, COINS.replace("P(2 * heads > n)", "E(heads)"));
  await expect(view(page, "values")).toContainText("At the start");
});

test("the reader's view and number system outlast an example and Undo, while the view applies", async ({
  page,
  open,
}) => {
  await openGallery(page, open, "Bag of mice");
  await field(page, "w").fill("3");
  await showView(page, "Two variables");
  await page.getByRole("radio", { name: "fraction" }).check();
  await button(page, "Undo the last edit").click();
  await expect(element(page)).toHaveAttribute("number", "exact");
  await openExample(page, "Island");
  await expect(view(page, "grid")).toBeVisible();
  await openExample(page, "Craps");
  await expect(view(page, "flow")).toBeVisible();
  await expect(element(page)).toHaveAttribute("number", "exact");
});

test("a value gives way to an edit of its own default, for good", async ({ page, open }) => {
  await open(`model=${encodeURIComponent(`param n = 3\n${WALK.replace("5", "n")}`)}&input=n%3D8`);
  await field(page, "Model").press("Control+Home");
  await page.keyboard.press("End");
  await page.keyboard.type("0");
  await expect(answer(page)).toContainText("1/15");
  await page.keyboard.press("Backspace");
  await expect(answer(page)).toContainText("2/3");
});

test("a field's error names the field, and no line", async ({ page, open }) => {
  await openGallery(page, open, "Sugoroku");
  await field(page, "m").fill("5 +");
  await expect(page.getByRole("alert")).toHaveText(/^m: (?!.*(column|Line))/);
});

test("an old paste doesn't block a new model, and Share forgets the old caption", async ({ page, open }) => {
  await openGallery(page, open, "Coins");
  await pasteSample(page, "1\n0.5");
  await button(page, "Share").click();
  await field(page, "Caption").fill("One coin");
  await page.keyboard.press("Escape");
  await pasteModel(page, WALK);
  await expect(answer(page)).toContainText("2/5");
  await button(page, "Share").click();
  await expect(field(page, "Caption")).toHaveValue("");
});

test("Save keeps a formula that gives the pasted value, and so does a field that takes over", async ({
  page,
  open,
}) => {
  await openGallery(page, open, "Coins");
  await pasteSample(page, "5\n0.42 0.01 0.42 0.99 0.42");
  await expect(answer(page)).toContainText("38.2%");
  expect(await save(page)).toBe(COINS.replace(/\[0\.3.*?\]/, "[0.42, 0.01, 0.42, 0.99, 0.42]"));
  await field(page, "p").fill("[1, 1, 1, 0, 0, 0, 1]");
  await expect(answer(page)).toContainText("100%");
});

test("Save keeps a pasted input while the model has an error", async ({ page, open }) => {
  await openGallery(page, open, "Coins");
  await pasteSample(page, "1\n0.25");
  await field(page, "Model").press("Control+End");
  await page.keyboard.type("?");
  const file = await save(page);
  await openExample(page, "Craps");
  await openFile(page, "coins.dp", file);
  await expect(field(page, "The contest's input")).toHaveValue("1\n0.25");
  await expectModel(page).toBe(`${COINS}?\n`);
});

test("a saved model opens with its modulus, its picture and its turn, from a file or a paste", async ({
  page,
  open,
}) => {
  await open(`model=${encodeURIComponent(WALK)}&modulus=1000000007&number=mod&views=answer+bars&turn=4`);
  const file = await save(page);
  for (const bring of [() => openFile(page, "walk.dp", file), () => pasteModel(page, file)]) {
    await openExample(page, "Sushi");
    await bring();
    await expect(answer(page)).toContainText("800000006 (mod 1000000007)");
    await expect(view(page, "bars")).toContainText("After turn 4");
    expect(await modelText(page)).toBe(`${WALK}\n`);
  }
});

test("a contest's sample file is the model's input, and leaves the model", async ({ page, open }) => {
  await openGallery(page, open, "Coins");
  await openFile(page, "sample-1.in", "3\r\n0.30 0.60 0.80\r\n");
  await expect(answer(page)).toContainText("61.2%");
  await expectModel(page).toBe(COINS);
  await expect(page.locator(".paste-notice")).toContainText("sample-1.in holds no model");
});

test("the turn box is left alone while it is typed in", async ({ page, open }) => {
  await open("problem=vampiros&input=50+50+3+1&views=bars");
  await button(page, "Play").click();
  await field(page, "Go to").fill("77");
  await expect(button(page, "Play")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(slider(page)).toHaveValue("77");
});

test("the gallery follows the language, and keeps the fields' values", async ({ page, open }) => {
  await openGallery(page, open, "Throwing the die");
  await field(page, "n").fill("2");
  await button(page, "한국어").click();
  await expect(answer(page)).toContainText("최대 기대 점수 4.25");
  await expect(view(page, "statement")).toContainText("주사위를 최대 n번");
  await expect(view(page, "values")).toContainText("멈춤");
  await open("lesson=backwards-6&lang=ko");
  await expect(page.locator(".summary")).toHaveText("주사위 던지기");
  await expect(page.locator(".lesson .edited")).toHaveCount(0);
});

test("closing the lesson of Your own returns there", async ({ page, open }) => {
  await openGallery(page, open, "Craps");
  for (const _ of ["opens", "closes"]) await button(page, "Lesson").click();
  await expect(answer(page)).toContainText("244/495");
});

test("an edited gallery problem keeps the link to its source, and no other address is linked", async ({
  page,
  open,
}) => {
  const link = page.getByRole("link", { name: "The original problem" });
  await open(`model=${encodeURIComponent(COINS.replace("0.3", "0.9"))}`);
  await expect(link).toHaveAttribute("href", "https://atcoder.jp/contests/dp/tasks/dp_i");
  await open(`model=${encodeURIComponent(COINS.replace("dp_i", "dp_i/other"))}`);
  await expect(answer(page)).toContainText("63.0%");
  await expect(link).toHaveCount(0);
});
