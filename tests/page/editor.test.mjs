// The model's editor and its help.
import {
  answer,
  button,
  expect,
  expectAccessible,
  expectModel,
  expectNoSidewaysScroll,
  FILE_URL,
  field,
  modelText,
  openExample,
  openFile,
  paste,
  slider,
  test,
} from "./fixtures.mjs";

const lines = (...all) => all.join("\n");
const linkTo = (source) => `model=${encodeURIComponent(source)}`;
const editor = (page) => field(page, "Model");
const suggestions = (page) => page.locator(".cm-completionLabel");
const heldModel = (page) => page.locator("prob-dp").getAttribute("model");
const scrolled = (page) => page.locator(".cm-scroller").evaluate((it) => it.scrollTop);

const SMALL = lines("state x = 0", "turns 9", "step", "  1 -> x = x + 2", "show answer = E(x)");
const FILLER = "# filler\n".repeat(200);
const WRONG_FAR_DOWN = `${FILLER}${SMALL.replace("E(x)", "E(zz)")}\n${FILLER}`;

async function startEmpty(page, open) {
  await open(linkTo(SMALL));
  await editor(page).press("Control+a");
  await page.keyboard.press("Delete");
}

/** CodeMirror ignores a key that comes too soon after the list for a person to have seen it. */
async function accept(page, key, ...offered) {
  await expect(suggestions(page)).toHaveText(offered);
  await page.waitForTimeout(100);
  await page.keyboard.press(key);
}

test("a model typed with no thought for indentation comes out right", async ({ page, open }) => {
  await startEmpty(page, open);
  const model = lines(
    "state x = 0",
    "turns 2",
    "step",
    "  for total in 1..2: # a name",
    "    let shown = total / 3",
    "    if x == 0:",
    "      if total == 1:",
    "        shown -> x = 1",
    "      else:",
    "        total / 3 -> x = 2",
    "    else if x == 1:",
    "      total in [1] -> stay",
    "    else:",
    "      1/2 -> stay",
    "show answer = E(x)",
  );
  await page.keyboard.type(model.replace(/^ +/gm, ""));
  await expectModel(page).toBe(model);
  await expect(answer(page)).toContainText("5/3");
  await expect(page.locator(".cm-line .code-keyword", { hasText: "total" })).toHaveCount(0);
});

test("a second action is lined up with the first", async ({ page, open }) => {
  await startEmpty(page, open);
  const model = lines(
    "state x = 0",
    "turns 1",
    "step",
    '  choose "a":',
    "    if x == 0:",
    "      1 -> x = 1",
    "  choose i in 2..3:",
    "    1 -> x = i",
    "maximize answer = E(x)",
  );
  await page.keyboard.type(model.replace(/^ +/gm, ""));
  await expectModel(page).toBe(model);
  await expect(answer(page)).toContainText("3");
});

test("an unreserved word is a keyword, and goes to the margin, only where it declares", async ({ page, open }) => {
  await startEmpty(page, open);
  for (const [typed, left, coloured] of [
    ["total cost", "total cost", ["total"]],
    ["total a\n", "total a\n", ["total"]],
    ['label "x" when label', 'label "x" when label', ["label", "when"]],
    ["input n times (times)", "input n times (times)", ["input", "times"]],
    ["output mod with 6 decimals", "output mod with 6 decimals", ["output", "with", "decimals"]],
    ["maximize a = E(x)", "maximize a = E(x)", ["maximize", "E"]],
    ["choose i in a:", "  choose i in a:", ["choose", "in"]],
    ["choose * input -> stay", "  choose * input -> stay", ["->", "stay"]],
    ["output and x -> stay", "  output and x -> stay", ["and", "->", "stay"]],
  ]) {
    await page.keyboard.press("Control+a");
    await page.keyboard.type(`step\n${typed}`);
    await expectModel(page).toBe(`step\n${left}`);
    await expect(page.locator(".cm-line .code-keyword")).toHaveText(["step", ...coloured]);
  }
});

test("Enter splits a line without losing text, and keeps a model's tabs", async ({ page, open }) => {
  await open(linkTo("step\n\tif x: 1 -> stay"));
  await editor(page).press("Control+End");
  for (const _ of " 1 -> stay") await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await page.keyboard.press("End");
  await page.keyboard.type("\n\n#");
  await expectModel(page).toBe("step\n\tif x:\n\t\t1 -> stay\n\n\t\t#");
});

test("undo and redo are the page's, by key or by button, and put the caret at the change", async ({ page, open }) => {
  await open(linkTo(SMALL));
  await editor(page).press("Control+Home");
  await page.keyboard.press("End");
  await page.keyboard.type(" + 1");
  await page.keyboard.press("Control+End");
  await page.keyboard.type(" * 2");
  await expect(answer(page)).toHaveText(/ 38\s*$/);
  await openExample(page, "Craps");
  await editor(page).press("Control+z");
  await expect(answer(page)).toHaveText(/ 38\s*$/);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await expectModel(page).toBe(SMALL);
  await page.keyboard.press("Control+y");
  await page.keyboard.press("Control+Shift+z");
  await expect(answer(page)).toHaveText(/ 38\s*$/);
  await page.getByRole("button", { name: /^Undo/ }).click();
  await page.getByRole("button", { name: /^Undo/ }).click();
  await page.getByRole("button", { name: /^Redo/ }).click();
  await editor(page).focus();
  await page.keyboard.type("0");
  await expectModel(page).toBe(SMALL.replace("x = 0", "x = 0 + 10"));
});

test("a line is one step to undo, though it was indented and completed on the way", async ({ page, open }) => {
  const start = lines("param length = 3", "state x = 0", "turns 1", "step", "  1 -> stay");
  await open(linkTo(start));
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  await editor(page).press("Control+End");
  await page.keyboard.type("\nshow answer = E(leng");
  await accept(page, "Enter", "length");
  await page.keyboard.type(")");
  await expect(answer(page)).toHaveText(/ 3\s*$/);
  expect(await entries()).toBe(before + 1);
  await page.keyboard.press("Control+z");
  await expectModel(page).toBe(start);
});

test("completion offers what is in scope and fits, and a whole word keeps its Enter", async ({ page, open }) => {
  const start = lines(
    "param size = [1,",
    "  2], seed = 1 # , secret = 2",
    "state s = 0, spot = 0",
    "total score",
    "end stuck",
    "step",
    "  for spent in 1..2:",
    "    let spare = 1",
    "  for side in 1..2:",
    "    let share = 1",
    "    ",
  );
  await open(linkTo(start));
  await editor(page).press("Control+End");
  await page.keyboard.type("1 / s");
  await page.keyboard.press("Control+Space");
  await accept(page, "Tab", "size", "seed", "s", "spot", "side", "share", "sum");
  await page.keyboard.type(" -> st");
  await accept(page, "Enter", "stuck", "stay");
  await page.keyboard.type(", sc");
  await accept(page, "Enter", "score");
  await page.keyboard.type(" += s");
  await page.waitForTimeout(400);
  await page.keyboard.type("\n# sp");
  await page.waitForTimeout(400);
  await expect(suggestions(page)).toHaveCount(0);
  await expectModel(page).toBe(`${start}1 / size -> stuck, score += s\n    # sp`);
});

test("Korean is composed through redraws, completed from half a syllable, and undone as one step", async ({
  page,
  open,
}) => {
  const start = lines("param 확률값 = 7", "state x = 0", "turns 1", "step: 1 -> stay", "show answer = 1 + ");
  await open(linkTo(start));
  const devtools = await page.context().newCDPSession(page);
  const compose = async (...stages) => {
    for (const text of stages) {
      await devtools.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      await expect.poll(() => heldModel(page)).toMatch(new RegExp(`${text}$`));
      await page.evaluate(() => dispatchEvent(new Event("resize")));
    }
  };
  await editor(page).press("Control+End");
  await compose("ㅎ", "화");
  await expect(suggestions(page)).toHaveText(["확률값"]);
  await compose("확");
  await devtools.send("Input.insertText", { text: "확" });
  await compose("ㄹ", "류", "률");
  await devtools.send("Input.insertText", { text: "률" });
  await expectModel(page).toBe(`${start}확률`);
  await expect(page.locator(".editor mark")).toHaveText("확률");
  await accept(page, "Enter", "확률값");
  await expect(answer(page)).toHaveText(/ 8\s*$/);
  await page.keyboard.press("Control+z");
  await expectModel(page).toBe(start);
});

test("an error is underlined by code points, and a parameter's is not the model's", async ({ page, open }) => {
  await open(linkTo(`title "🎲🎲" oops\n${SMALL}`));
  await expect(page.locator(".editor mark")).toHaveText("oops");
  await expect(page.locator(".wrong-line")).toHaveText("1");
  await open(`${linkTo(`param n = 1\n${SMALL}`)}&input=n%3Dzz`);
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(page.locator(".editor mark, .unfinished, .wrong-line")).toHaveCount(0);
});

test("an error that comes by link, file or paste is scrolled to", async ({ page, open }) => {
  const mark = page.locator(".editor mark");
  await open(linkTo(WRONG_FAR_DOWN));
  await expect(mark).toBeInViewport();
  await openExample(page, "Craps");
  await expect.poll(() => scrolled(page)).toBe(0);
  await page.evaluate(() => scrollTo(0, 0));
  await openFile(page, "wrong.dp", WRONG_FAR_DOWN);
  await expect(mark).toBeInViewport();
  await openExample(page, "Craps");
  await editor(page).press("Control+a");
  await paste(page, WRONG_FAR_DOWN);
  await expect(mark).toBeInViewport();
  await expect(page.locator(".wrong-line")).toHaveText("205");
});

test("an error elsewhere leaves a typist alone, until the button goes to it", async ({ page, open }) => {
  await open(linkTo(WRONG_FAR_DOWN));
  await editor(page).press("Control+Home");
  await page.keyboard.type("# one\n# two\n");
  const goTo = button(page, "Go to the error in line 207");
  await expect(goTo).toBeVisible();
  await expect(page.locator(".cm-line", { hasText: "# one" })).toBeInViewport();
  await goTo.click();
  await expect(page.locator(".editor mark")).toBeInViewport();
  await page.keyboard.press("Delete");
  await page.keyboard.press("Delete");
  await page.keyboard.type("x");
  await expect(answer(page)).toHaveText("E(x) 18");
});

for (const end of ["\r\n", "\r"]) {
  test(`line ends of ${JSON.stringify(end)} are not altered by being shown`, async ({ page, open }) => {
    const source = SMALL.replace("E(x)", "E(zz)").replaceAll("\n", end);
    await open(linkTo(source));
    await expect(page.locator(".editor mark")).toHaveText("zz");
    await editor(page).press("Control+End");
    expect(await heldModel(page)).toBe(source);
    await page.keyboard.type(" ");
    await page.keyboard.press("Control+z");
    await expect.poll(() => heldModel(page)).toBe(source);
    await expectModel(page).toBe(SMALL.replace("E(x)", "E(zz)"));
  });
}

test("keys in the editor are not the figure's or the presentation's, and Tab leaves", async ({ page, open }) => {
  await open(`${linkTo(`${SMALL} #`)}&turn=4`);
  await button(page, "Present").click();
  await button(page, "Inputs").click();
  await editor(page).press("Control+End");
  await page.keyboard.type(" +-");
  for (const key of ["ArrowLeft", "Home", "PageUp", "PageDown", "End", "ArrowRight"]) {
    await page.keyboard.press(key);
    await expect(slider(page)).toHaveValue("4");
  }
  await expectModel(page).toBe(`${SMALL} # +-`);
  await page.keyboard.press("Escape");
  await expect(editor(page)).not.toBeFocused();
  await expect(page.locator("body")).toHaveClass(/presenting/);
  await editor(page).press("Tab");
  await expect(editor(page)).not.toBeFocused();
});

test("a file dropped on the editor replaces the model, and is not inserted too", async ({ page, open }) => {
  await open("problem=model");
  const before = await modelText(page);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "small.dp"));
    return transfer;
  }, SMALL);
  const { x, y } = await editor(page).boundingBox();
  await editor(page).dispatchEvent("drop", { dataTransfer, clientX: x + 20, clientY: y + 20 });
  await expect(answer(page)).toHaveText("E(x) 18");
  await expectModel(page).toBe(SMALL);
  await editor(page).press("Control+z");
  await expectModel(page).toBe(before);
});

test("on a phone the caret stays clear of the pinned picture", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 500 });
  await open(`${linkTo(`${FILLER}${SMALL}`)}&views=answer+flow`);
  await editor(page).press("Control+End");
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await page.keyboard.press("Control+Home");
  const gap = async () => {
    const picture = await page.locator(".pictured").boundingBox();
    return (await page.locator(".cm-line").first().boundingBox()).y - picture.y - picture.height;
  };
  await expect.poll(gap).toBeGreaterThan(0);
  await expect(page.locator(".cm-line").first()).toBeInViewport();
});

for (const [shape, bulk] of [
  ["many lines", "# a line of filler\n".repeat(52_000)],
  ["one line", `let a = [${"1, ".repeat(330_000)}1]\n`],
]) {
  test(`of a megabyte in ${shape}, only what is in sight is drawn, and it can be edited`, async ({ page, open }) => {
    await open("problem=model");
    await openFile(page, "large.dp", `${bulk}${SMALL}`);
    await expect(answer(page)).toHaveText("E(x) 18");
    await editor(page).press("Control+End");
    await page.keyboard.type("*2");
    await expect(answer(page)).toHaveText(/ 36\s*$/);
    expect((await modelText(page)).length).toBeLessThan(50_000);
  });
}

test("the editor is made only when its tab shows, and has its styles from a file", async ({ page }) => {
  const hasStyles = () => page.evaluate(() => document.head.textContent.includes("cm-scroller"));
  await page.goto(FILE_URL);
  await expect(answer(page)).toBeVisible();
  expect(await hasStyles()).toBe(false);
  await button(page, "Your own").click();
  await expect(page.locator(".cm-scroller")).toHaveCSS("display", "flex");
  expect(await hasStyles()).toBe(true);
  await button(page, "한국어").click();
  await expect(field(page, "모델")).toBeVisible();
});

test("a sample of the help loads as it is shown, and Undo brings the user's model back", async ({ page, open }) => {
  await open(linkTo(SMALL));
  await page.getByText("How to write a model").click();
  await page.getByText("Endings", { exact: true }).click();
  await button(page, "Try it: Endings").click();
  await expect(answer(page)).toContainText("5/16");
  const shown = await page.locator(".topics [open] .code-line").allTextContents();
  await expectModel(page).toBe(lines(...shown, ""));
  await page.locator(".undo-notice").getByRole("button", { name: "Undo" }).click();
  await expectModel(page).toBe(SMALL);
});

for (const [params, width] of [
  ["lang=en", 1280],
  ["lang=ko&theme=dark", 320],
]) {
  test(`the help and an error with ${params} are accessible and fit ${width} px`, async ({ page, open }) => {
    await page.setViewportSize({ width, height: 800 });
    await open(`${linkTo(WRONG_FAR_DOWN)}&${params}`);
    await page.locator(".help > summary").click();
    await page.locator(".topics summary").last().click();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}
