// The row of views, the dialogs, and the keys that go with them.
import {
  addView,
  answer,
  button,
  DUEL,
  expect,
  expectAccessible,
  FIGHT,
  field,
  modelText,
  openExample,
  showView,
  slider,
  test,
  view,
} from "./fixtures.mjs";

const expectViews = (page, views) => expect(page.locator("prob-dp").first()).toHaveAttribute("views", views);

test("one click switches the picture, and a second view stays beside it until it is closed", async ({ page, open }) => {
  await open("");
  await showView(page, "Values");
  await expectViews(page, "answer values");
  await addView(page, "Table");
  await showView(page, "This turn");
  await expectViews(page, "answer bars table");
  const [left, right] = [await view(page, "bars").boundingBox(), await view(page, "table").boundingBox()];
  expect([right.y, right.x > left.x + left.width]).toEqual([left.y, true]);
  await button(page, "Close Table").click();
  await expectViews(page, "answer bars");
});

test("the menu says what each view shows, and is worked by keys", async ({ page, open }) => {
  await open("");
  await page.locator(".more-views summary").press("Enter");
  await expect(page.locator(".more-views")).toContainText("The turn on which the game is over");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(page.locator(".more-views")).not.toHaveAttribute("open");
  for (const key of ["Enter", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expectViews(page, "answer timeline");
  await expect(page.locator(".more-views summary")).toBeFocused();
});

for (const opener of ["Share", "Gallery of 18 problems"]) {
  test(`Back closes "${opener}", and passes over one that was closed by hand`, async ({ page, open }) => {
    await open(FIGHT);
    await button(page, "Your own").click();
    await button(page, opener).click();
    await expectAccessible(page);
    await page.goBack();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await button(page, opener).click();
    await page.keyboard.press("Escape");
    await expect(answer(page)).toContainText("57.8%");
    await page.goBack();
    await expect(answer(page)).toContainText("20.0%");
  });
}

test("an address that the browser refuses is written later", async ({ page, open }) => {
  await page.clock.install();
  await open(FIGHT);
  await page.evaluate(() => {
    history.replaceState = () => {
      delete history.replaceState;
      throw new DOMException("Too many", "SecurityError");
    };
  });
  await slider(page).fill("2");
  await page.clock.runFor(1000);
  expect(page.url()).not.toContain("turn=2");
  await page.clock.runFor(6000);
  await expect(page).toHaveURL(/turn=2/);
});

test("a clicker's PageUp hides the last row again", async ({ page, open }) => {
  await open(`${FIGHT}&turn=1&reveal=1&present=1&views=answer+table`);
  await page.keyboard.press("PageDown");
  await expect(page.locator("prob-dp")).toHaveAttribute("reveal", "2");
  await page.keyboard.press("PageUp");
  await expect(page.locator("prob-dp")).toHaveAttribute("reveal", "1");
});

test("Escape while a syllable is being composed closes nothing", async ({ page, open }) => {
  await open(`${DUEL}&present=1&turn=1&state=1&views=answer+flow`);
  for (const composing of [{ isComposing: true }, { keyCode: 229 }])
    await page.locator("figure").dispatchEvent("keydown", { key: "Escape", ...composing });
  await expect(view(page, "explain")).toBeVisible();
  await expect(button(page, "Leave")).toBeVisible();
});

test("Enter on a tile goes on to the next explanation's tile", async ({ page, open }) => {
  await open(`${DUEL}&turn=2&state=3&views=answer+flow`);
  await view(page, "explain")
    .getByRole("button", { name: /^Go back to F2/ })
    .press("Enter");
  await expect(view(page, "explain").getByRole("button", { name: /^Go back to F1.*turn 0/ })).toBeFocused();
});

test("Tab indents once the editor is in use, and leaves it after Escape", async ({ page, open }) => {
  await open(`model=${encodeURIComponent("state x = 0\nturns 1\nstep\n1 -> stay")}`);
  await page.locator(".cm-line").last().click();
  await page.keyboard.press("Tab");
  expect(await modelText(page)).toMatch(/step\n +1 -> stay/);
  for (const key of ["Escape", "Tab"]) await page.keyboard.press(key);
  await expect(field(page, "Model")).not.toBeFocused();
  for (const key of ["Shift+Tab", "Shift+Tab"]) await page.keyboard.press(key);
  await expect(field(page, "Model")).not.toBeFocused();
  expect(await modelText(page)).toMatch(/step\n +1 -> stay/);
});

test("on a phone a second view comes into sight, and so does a problem from the gallery", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open("");
  await addView(page, "This turn");
  await expect(view(page, "bars")).toBeInViewport({ ratio: 0.9 });
  await page.setViewportSize({ width: 640, height: 360 });
  await open("problem=model");
  await openExample(page, "Knight");
  await expect(view(page, "statement")).toBeInViewport();
});

test("a second view in Share leaves the page behind it where it was", async ({ page, open }) => {
  await open(FIGHT);
  await button(page, "Share").click();
  const dialog = page.getByRole("dialog");
  await addView(dialog, "Table");
  await expect(button(dialog, "Close Table")).toBeVisible();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
