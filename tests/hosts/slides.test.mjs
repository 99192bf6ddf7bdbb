// Share's slide in reveal.js, which scales a deck to the screen and has keys of its own.
import { readFileSync } from "node:fs";
import { button, expect, FIGHT, field, slider, test, view } from "../page/fixtures.mjs";
import { postOn, share } from "../page/sharing.mjs";

const reveal = (file) => readFileSync(`node_modules/reveal.js/dist/${file}`, "utf8");
const slideNumber = (page) => page.evaluate(() => Reveal.getIndices().h);

test.use({ viewport: { width: 1920, height: 1080 } });

test.beforeEach(async ({ page, open, site }) => {
  await share(page, open, `${FIGHT}&turns=20&turn=2&views=answer+flow+heat`);
  await postOn(page, "Slides");
  await page.getByRole("checkbox", { name: "Readers may edit" }).check();
  await expect(field(page, "HTML")).toHaveValue(/editable/);
  const slide = await field(page, "HTML").inputValue();
  // On the playground's own server, so that the deck has a pkg/ beside it.
  await page.goto(
    site.publish(`<!doctype html><meta charset="utf-8"><style>${reveal("reveal.css")}${reveal("theme/black.css")}</style>
      <div class="reveal"><div class="slides">${slide}<section>Second</section><section>Third</section></div></div>
      <script>${reveal("reveal.js")}</script><script>Reveal.initialize({ transition: "none" })</script>`),
  );
  await expect(page.getByRole("status")).toContainText("20.0%");
  expect(await page.evaluate(() => Reveal.getScale())).toBeGreaterThan(1.3);
});

test("the figure is on the slide in the deck's colours, and a tip is at the pointer", async ({ page }) => {
  await expect(page.locator("figure")).toHaveCSS("color-scheme", "dark");
  await expect(page.locator("figure")).toBeInViewport({ ratio: 1 });
  const heat = view(page, "heat").locator(".drawing");
  await heat.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await heat.boundingBox();
  const pointer = [x + 0.6 * width, y + 0.4 * height];
  await page.mouse.move(...pointer);
  const tip = await page.getByRole("tooltip").boundingBox();
  expect(Math.abs(tip.x + tip.width / 2 - pointer[0])).toBeLessThan(3);
  expect(Math.abs(tip.y + tip.height + 18 - pointer[1])).toBeLessThan(3);
});

test("after a click the arrows step the figure, and a remote still turns the slide", async ({ page }) => {
  await button(page, "Step forward").click();
  await page.keyboard.press("ArrowRight");
  await expect(slider(page)).toHaveValue("4");
  expect(await slideNumber(page)).toBe(0);
  await page.keyboard.press("PageDown");
  expect(await slideNumber(page)).toBe(1);
  await expect(page.locator("prob-dp")).not.toBeFocused();
  await page.keyboard.press("ArrowRight");
  expect(await slideNumber(page)).toBe(2);
  await expect(page.locator("prob-dp")).toHaveAttribute("turn", "4");
});

test("what is typed in a field is not a shortcut of the deck's", async ({ page }) => {
  await field(page, "D").press("End");
  await page.keyboard.type(" n.");
  await expect(field(page, "D")).toHaveValue("4 n.");
  expect(await page.evaluate(() => [Reveal.getIndices().h, Reveal.isPaused()])).toEqual([0, false]);
  await page.keyboard.press("PageDown");
  expect(await slideNumber(page)).toBe(1);
});
