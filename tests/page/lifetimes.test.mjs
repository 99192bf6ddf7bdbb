// What is no longer on show is let go of, and stops.
import { answer, button, expect, FIGHT, field, test, view } from "./fixtures.mjs";

const idle = (page) => expect(page.locator('[aria-busy="false"]')).toHaveCount(1);

test("DOM nodes and listeners stay flat over 200 edits", async ({ page, open }) => {
  await open(FIGHT);
  const devtools = await page.context().newCDPSession(page);
  // The edits are made inside the page, since the test's own handles would keep elements alive.
  const countsAfter = async (edits) => {
    await page.evaluate(async (edits) => {
      const box = document.querySelector("prob-dp").shadowRoot.getElementById("ev1");
      for (let i = 0; i < edits; i++) {
        box.value = ["99999", "7", "1000000000", "40"][i % 4];
        box.dispatchEvent(new InputEvent("input"));
        await new Promise(requestAnimationFrame);
      }
      while (box.getRootNode().querySelector('[aria-busy="true"]')) await new Promise(requestAnimationFrame);
      await new Promise((rested) => setTimeout(rested, 1000));
    }, edits);
    await devtools.send("HeapProfiler.collectGarbage");
    return devtools.send("Memory.getDOMCounters");
  };
  const before = await countsAfter(12);
  const after = await countsAfter(200);
  expect(after.nodes - before.nodes).toBeLessThan(100);
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(10);
});

test("a tooltip goes with the model that it was about", async ({ page, open }) => {
  await open("problem=model");
  await field(page, "Model").focus();
  await view(page, "bars").getByRole("img").hover();
  await expect(page.getByRole("tooltip")).toBeVisible();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText("state x = 0\nturns 1\nstep: 1 -> x = 14\nshow answer = E(x)");
  await expect(answer(page)).toHaveText("E(x) 14");
  await expect(page.getByRole("tooltip").filter({ hasText: "pos" })).toHaveCount(0);
});

test("a million long games can be stopped", async ({ page, open }) => {
  await open("problem=vampiros&input=500+500+3+1&turn=20000&views=simulation&games=1000000");
  await button(page, "Stop").click();
  await idle(page);
  await expect(view(page, "simulation")).not.toContainText("1,000,000 games");
  await button(page, "Run a million").click();
  await button(page, "Stop").click();
  await idle(page);
  await expect(button(page, "Run a million")).toBeVisible();
});
