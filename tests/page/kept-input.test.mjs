// Whatever is typed or pasted is the input that is answered for, can be mended where it stands, and can be had back.
import { readFileSync } from "node:fs";
import { crc32, deflateRawSync } from "node:zlib";
import {
  answer,
  button,
  DUEL,
  expect,
  expectModel,
  FIGHT,
  field,
  modelText,
  openExample,
  openFile,
  paste,
  pasteText,
  test,
  textBox,
} from "./fixtures.mjs";

const input = (page) => page.locator("prob-dp");
const cell = (page, player, turn, hand) => field(page, `Player ${player}, turn ${turn}, ${hand}`);
const hp = (page) => field(page, "Player 1's HP");
const evenRows = (rows) => "1 1 1\n".repeat(rows);

/** The lines of the text box that are in sight. */
const linesInSight = (page) =>
  textBox(page).evaluate((box) => {
    const first = Math.round(box.scrollTop / Number.parseFloat(getComputedStyle(box).lineHeight));
    return box.value.split("\n").slice(first, first + box.rows);
  });

test("a pasted table with an empty cell is what the grid shows and mends", async ({ page, open }) => {
  await open("problem=mukjjippa");
  await pasteText(page, "1,2,3,2,0,9\n4,,7,3,1,1\n0,0,1,0,1,0");
  await expect(cell(page, "A", 2, "scissors")).toHaveAttribute("aria-invalid", "true");
  await expect(field(page, "Turns")).toHaveValue("3");
  await cell(page, "A", 2, "scissors").fill("5");
  await expect(input(page)).toHaveAttribute("input", "3\n1 2 3\n4 5 7\n0 0 1\n2 0 9\n3 1 1\n0 1 0");
  await expect(answer(page)).toContainText("6/55");
});

test("a wrong third case is the one that the fields show and mend", async ({ page, open }) => {
  await open(FIGHT);
  await pasteText(page, "1 1 3 1\n1 2 1 1\n8 5 9 1\n7 5 9 4");
  await expect(page.getByText("Case 3 of 4")).toBeVisible();
  await expect(field(page, "AT")).toHaveAttribute("aria-invalid", "true");
  await field(page, "AT").fill("3");
  await expect(field(page, "AT")).toHaveAttribute("aria-invalid", "false");
  await button(page, "Go to case 4").click();
  await field(page, "AT").fill("2");
  await expect(page.locator(".cases li")).toHaveText(["1 1 3 1 50.0", "1 2 1 1 3.2", "8 5 3 1 61.5", "7 5 2 4 20.0"]);
});

for (const turns of [5000, 50_000]) {
  test(`a wrong count in a paste of ${turns} turns is mended in the text box`, async ({ page, open }) => {
    await open(DUEL);
    await pasteText(page, `${turns + 1}\n${evenRows(2 * turns - 1)}7 8 9`);
    await expect(page.getByRole("alert").first()).toContainText("too few rows");
    await expect(page.locator(".grid")).toHaveCount(0);
    await expect.poll(() => linesInSight(page)).toContain("7 8 9");
    if (turns > 5000) await button(page, "First lines").click();
    await textBox(page).press("Control+Home");
    await page.keyboard.press("End");
    await page.keyboard.press("Backspace");
    await page.keyboard.type("0");
    await expect(field(page, "Turns")).toHaveValue(String(turns));
    await expect(answer(page)).toContainText("A wins ≈ 50.0%");
  });
}

test("a short row in the middle of a long text is scrolled to, and mended there", async ({ page, open }) => {
  await open(DUEL);
  await pasteText(page, `60000\n${evenRows(70_000)}4 5\n${evenRows(49_999)}`);
  await expect.poll(() => linesInSight(page)).toContain("4 5");
  await textBox(page).evaluate((box) => box.setSelectionRange(box.value.indexOf("4 5"), box.value.indexOf("4 5")));
  await page.keyboard.type("3 ");
  await expect(field(page, "Turns")).toHaveValue("60000");
  expect(await input(page).getAttribute("input")).toBe(`60000\n${evenRows(70_000)}3 4 5\n${evenRows(49_999)}`);
});

test("the grid goes to a typo on turn 50,000, and leads back to it", async ({ page, open }) => {
  await open(DUEL);
  await pasteText(page, `60000\n${evenRows(49_999)}1 x 1\n${evenRows(70_000)}`);
  await expect(cell(page, "A", 50_000, "scissors")).toHaveValue("x");
  await page.locator(".grid-scroller").hover();
  await page.mouse.wheel(0, -2000);
  await button(page, "Go to turn 50,000").click();
  await page.keyboard.type("1");
  await expect(answer(page)).toContainText("A wins ≈ 50.0%");
  await expect(page.locator(".stale")).toHaveCount(0);
});

test("a file of 200,000 turns survives another tab, a reload and Back", async ({ page, open }) => {
  await open(DUEL);
  await openFile(
    page,
    "long.txt",
    `200000\n${Array.from({ length: 400_000 }, (_, i) => `${i} 1 ${i % 997}`).join("\n")}`,
  );
  await expect(page).toHaveURL(/partial=1/);
  await button(page, "Vampiros").click();
  await expect(page).toHaveURL(/problem=vampiros/);
  await page.reload();
  await expect(answer(page)).toContainText("57.1%");
  await page.goBack();
  await expect(field(page, "Turns")).toHaveValue("200000");
});

test("judge text keeps its lines in a link", async ({ page, open, browser }) => {
  await open(DUEL);
  await pasteText(page, "2\n1 2 3\n4 5 7\n0 0 0\n3 1 1");
  await expect(page).toHaveURL(/0\+0\+0/);
  const other = await browser.newPage();
  await other.goto(page.url());
  await expect(other.locator("prob-dp")).toHaveAttribute("input", "2\n1 2 3\n4 5 7\n0 0 0\n3 1 1");
});

test("one's own input outlasts a lesson, a reload and Back", async ({ page, open }) => {
  await open(FIGHT);
  await hp(page).fill("9");
  await button(page, "Lesson").click();
  await page.locator(".dots button").nth(4).click();
  await button(page, "Vampiros").click();
  await page.reload();
  await expect(page.locator(".lesson")).toContainText("5 of 8");
  await button(page, "Close the lesson").click();
  await expect(input(page)).toHaveAttribute("input", "9 5 2 4");
  await page.goBack();
  await button(page, "Close the lesson").click();
  await expect(input(page)).toHaveAttribute("input", "9 5 2 4");
});

test("a workbook or a picture leaves the input and the model as they are", async ({ page, open }) => {
  const sheet = deflateRawSync(readFileSync("README.md"));
  const workbook = Buffer.concat([
    Buffer.from(`504b030414000000080000002100${crc32(sheet).toString(16)}`, "hex"),
    sheet,
  ]);
  await open(FIGHT);
  await openFile(page, "fights.xlsx", workbook);
  await expect(page.getByRole("alert")).toContainText(
    "fights.xlsx is not text, so nothing has changed. Save it as CSV",
  );
  await expect(hp(page)).toHaveValue("7");
  await button(page, "Your own").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await openFile(page, "shot.png", await page.screenshot());
  await expect(page.getByRole("alert")).toContainText("shot.png is not text");
  await expectModel(page).toContain("Sugoroku");
});

test("Undo brings back what an example, a file or a paste replaced", async ({ page, open }) => {
  const own = "state x = 0\nturns 1\nstep: 1 -> x = 14\nshow answer = E(x)";
  await open("problem=model");
  await field(page, "Model").fill(own);
  await openExample(page, "Craps");
  await openExample(page, "Coins");
  await button(page, "Undo").click();
  await expectModel(page).toBe(own);
  await openFile(page, "craps.dp", readFileSync("examples/craps.dp"));
  await expect(answer(page)).toContainText("244/495");
  await page.keyboard.press("Control+z");
  await expectModel(page).toBe(own);
  await page.keyboard.press("Control+Shift+z");
  await expect(answer(page)).toContainText("244/495");
  await field(page, "Model").selectText();
  await paste(page, "nonsense");
  await page.reload();
  await field(page, "Model").press("Control+z");
  await expect(answer(page)).toContainText("244/495");
});

test("a line that is typed is one step for Undo and for Back, and the caret goes with it", async ({ page, open }) => {
  await open("problem=model");
  const editor = field(page, "Model");
  const source = await modelText(page);
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  await editor.press("Control+Home");
  for (const word of ["# one", " slow", " line"]) {
    await page.keyboard.type(word);
    await expect(page).toHaveURL(new RegExp(`${word.slice(-3)}%23`));
  }
  expect(await entries()).toBe(before + 1);
  await page.keyboard.press("Control+z");
  await page.keyboard.type("#");
  await expectModel(page).toBe(`#${source}`);
});

test("Back leaves the language and the theme as they are", async ({ page, open }) => {
  await open(FIGHT);
  await hp(page).fill("9");
  await button(page, "Switch to the dark theme").click();
  await button(page, "한국어").click();
  await page.goBack();
  await expect(input(page)).toHaveAttribute("input", "7 5 2 4");
  await expect(page).toHaveURL(/7\+5\+2\+4.*lang=ko&theme=dark/);
});

test("a set parameter gives way to an edit of its own default alone, and Save writes what is on show", async ({
  page,
  open,
}) => {
  const source =
    "param n = 2, p = [1,\n  2] # weights\nparam m = 1\nstate x = 0\nturns n\nstep: 1 -> x = x + p[2] * m\nshow answer = E(x)";
  await open(`model=${encodeURIComponent(source)}&input=n%3D3+p%3D[1,5]`);
  await expect(answer(page)).toHaveText("E(x) 15");
  await field(page, "Model").fill(source.replace("m = 1", "m = 2"));
  await expect(answer(page)).toHaveText("E(x) 30");
  await field(page, "Model").fill(source.replace("m = 1", "m = 2").replace("  2]", "  7]"));
  await expect(field(page, "p")).toHaveValue("[1, 7]");
  await expect(answer(page)).toHaveText("E(x) 42");
  await page.getByText("Open or save a model").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save").click()]);
  expect(readFileSync(await download.path(), "utf8")).toContain("param n = 3, p = [1,\n  7] # weights\nparam m = 2");
});

test("the focus stays on its turn while the grid scrolls, and Tab walks the turns out of sight", async ({
  page,
  open,
}) => {
  await open(`problem=mukjjippa&input=${encodeURIComponent(`20\n${evenRows(40)}`)}`);
  await cell(page, "A", 2, "rock").click();
  await page.keyboard.press("End");
  await page.mouse.wheel(0, 200);
  await expect(cell(page, "A", 10, "rock")).toBeVisible();
  await page.keyboard.type("23");
  await expect(input(page)).toHaveAttribute("input", /^20\n1 1 1\n123 1 1\n(1 1 1\n?){38}$/);
  await cell(page, "B", 7, "paper").focus();
  await page.keyboard.press("Tab");
  await expect(cell(page, "A", 8, "rock")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(button(page, "Add")).toBeFocused();
});

test("an embed offers a text box for a text that its fields can't show", async ({ page, site, blog }) => {
  await page.goto(
    blog.publish(
      `<script src="${site.url}pkg/embed.js"></script><prob-dp problem="vampiros" input="7 5 2" editable></prob-dp>`,
    ),
  );
  await textBox(page).press("End");
  await page.keyboard.type(" 40");
  await page.keyboard.press("Backspace");
  await expect(answer(page)).toContainText("20.0%");
  await expect(field(page, "D")).toHaveValue("4");
});

test("Ctrl+Z in the Turns field brings the rows back", async ({ page, open }) => {
  await open(DUEL);
  await field(page, "Turns").fill("1");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Control+z");
  await field(page, "Turns").blur();
  await expect(cell(page, "A", 2, "paper")).toHaveValue("7");
});

test("a count that is half typed doesn't follow Back into another tab", async ({ page, open }) => {
  await open(FIGHT);
  await button(page, "Mukjjippa").click();
  await field(page, "Turns").fill("");
  await page.goBack();
  await expect(hp(page)).toHaveValue("7");
  await expect(input(page)).toHaveAttribute("input", "7 5 2 4");
  await page.goForward();
  await expect(field(page, "Turns")).toHaveValue("6");
});

test("an embed and Share's preview have an undo of their own", async ({ page, open, site, blog }) => {
  const expectUndo = async (figure) => {
    await cell(figure, "A", 1, "rock").selectText();
    await page.keyboard.type("77");
    await button(figure, "Random").click();
    await page.keyboard.press("Control+z");
    await expect(cell(figure, "A", 1, "rock")).toHaveValue("77");
    await button(figure, "Undo the last edit").click();
    await expect(cell(figure, "A", 1, "rock")).toHaveValue("3");
  };
  await page.goto(blog.publish(`<script src="${site.url}pkg/embed.js"></script><prob-dp editable></prob-dp>`));
  await expectUndo(page);
  await open("problem=mukjjippa");
  await button(page, "Share").click();
  await page.getByRole("radio", { name: "Single file" }).check();
  await page.getByLabel("Readers may edit").check();
  await expectUndo(page.getByRole("dialog"));
});
