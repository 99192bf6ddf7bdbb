import { readFileSync } from "node:fs";
import { LESSON_WORDS } from "../../www/playground/lesson/words/index.ts";
import { inner } from "../api/inner.mjs";
import { button, expect, expectAccessible, expectNoSidewaysScroll, test } from "./fixtures.mjs";

const { STEPS } = await inner(["playground/lesson/steps"]);

const figure = (page) => page.locator("prob-dp");
const title = (page) => page.locator(".lesson h2");
const why = (page) => page.locator(".lesson .why");
const hp = (page) => page.getByRole("textbox", { name: "Player 1's HP" });

for (const [problem, steps] of Object.entries(STEPS)) {
  for (const [lang, say] of Object.entries(LESSON_WORDS)) {
    test(`a clicker walks the ${problem} lesson in ${lang} on a narrow screen`, async ({ page, open }) => {
      await page.setViewportSize({ width: 320, height: 700 });
      await open(`problem=${problem === "backwards" ? "model" : problem}&lang=${lang}`);
      await button(page, say.lesson).click();
      const expectSound = async () => {
        await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
        await expect(page.locator('[role="alert"], .lesson .edited')).toHaveCount(0);
        await expectNoSidewaysScroll(page);
      };
      for (const { name, question } of steps) {
        await expect(title(page)).toHaveText(say.steps[name].title);
        await expectSound();
        if (question) {
          await expect(why(page)).toHaveCount(0);
          await page.keyboard.press("PageDown");
          await expect(why(page)).toBeVisible();
          await expectSound();
        }
        await page.keyboard.press("PageDown");
      }
      await expect(page.locator(".lesson pre")).toHaveCount(problem === "backwards" ? 0 : 1);
    });
  }
}

test("the figure keeps a question's answer back until a choice is made", async ({ page, open }) => {
  await open("problem=mukjjippa&lesson=5");
  const views = page.locator(".views");
  await expect(views).toContainText("4/11");
  await expect(views).not.toContainText("6/55");
  await button(page, "3/10").click();
  await expect(why(page)).toContainText("Not quite.");
  await expect(views).toContainText("6/55");
  await expectAccessible(page);
});

test("a bare link gets its step's settings, and a step out of range is the nearest one", async ({ page, open }) => {
  await open("problem=vampiros&lesson=5");
  await expect(figure(page)).toHaveAttribute("input", "7 9 3 1");
  await page.evaluate(() => location.assign("#v=1&problem=vampiros&lesson=0"));
  await expect(figure(page)).toHaveAttribute("input", "8 5 3 1");
  await open("problem=vampiros&lesson=99");
  await expect(title(page)).toHaveText("Write it");
});

test("the address keeps the step and its revealed answer", async ({ page, open }) => {
  await open("problem=vampiros&lesson=2");
  await button(page, "Next").click();
  await button(page, "4/9").click();
  await expect(page).toHaveURL(/^(?!.*reveal=).*lesson=3/);
  await page.reload();
  await expect(why(page)).toContainText("two ways back");
});

test("a link's own input stays, and the step offers its own back", async ({ page, open }) => {
  await open("problem=vampiros&lesson=5&input=3+4+2+1");
  await expect(figure(page)).toHaveAttribute("input", "3 4 2 1");
  await button(page, "Restore it").click();
  await expect(figure(page)).toHaveAttribute("input", "7 9 3 1");
  await expect(page.locator(".lesson .edited")).toHaveCount(0);
});

test("the reader's input comes back when the lesson is closed, or left for another tab", async ({ page, open }) => {
  await open("problem=vampiros&input=3+4+2+1");
  await button(page, "Lesson").click();
  await expect(hp(page)).toHaveValue("8");
  await button(page, "Close the lesson").click();
  await expect(hp(page)).toHaveValue("3");
  await expect(button(page, "Lesson")).toBeFocused();
  await button(page, "Lesson").click();
  await button(page, "Mukjjippa").click();
  await button(page, "Vampiros").click();
  await expect(hp(page)).toHaveValue("3");
});

test("PageUp goes back a step, but not from a field", async ({ page, open }) => {
  await open("problem=vampiros&lesson=5");
  await hp(page).press("PageUp");
  await hp(page).blur();
  await page.keyboard.press("PageUp");
  await expect(title(page)).toHaveText("Two buffers are enough");
});

test("the last step shows the tested programs and leads to the checker", async ({ page, open }) => {
  await open("problem=mukjjippa&lesson=9&theme=dark");
  const code = page.locator(".lesson pre");
  expect(await code.textContent()).toBe(readFileSync("examples/solutions/mukjjippa.cpp", "utf8"));
  await page.getByRole("radio", { name: "Python" }).check();
  expect(await code.textContent()).toBe(readFileSync("examples/solutions/mukjjippa.py", "utf8"));
  await expectAccessible(page);
  await page.locator(".lesson").getByRole("button", { name: "Check my program" }).click();
  await expect(page).toHaveURL(/^(?!.*lesson=).*check=input/);
  await page.locator("#check-output").fill("326698152");
  await expect(page.locator(".check .verdict")).toContainText("Accepted");
});
