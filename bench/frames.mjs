// Frames while the playground plays, at 1280 × 800 with the flow on show.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/browser.mjs";
import { ms, report } from "./measure.mjs";

/** An example is played from its start to its end, and a longer run for this long. */
const SECONDS = 45;
/** Chromium's clock for frames ticks sixty times a second, so a frame takes a whole number of ticks. */
const TICK = 1000 / 60;

/**
 * Runs in the page. Chromium starts no frame until the last but one has been rasterised, so the time from frame to
 * frame counts painting. Only frames in which the picture changed are kept: a pause would flatter it.
 */
async function framesOfPlaying(seconds) {
  const root = document.querySelector("prob-dp").shadowRoot;
  const changes = new MutationObserver(() => {
    changed = true;
  });
  let changed = false;
  changes.observe(root.querySelector('[data-view="flow"] .drawing'), {
    subtree: true,
    attributes: true,
    childList: true,
  });
  const times = [];
  root.querySelector(".icon.play").click();
  let last = await new Promise(requestAnimationFrame);
  for (const end = last + 1000 * seconds; last < end && root.querySelector(".icon.pause"); ) {
    const now = await new Promise(requestAnimationFrame);
    if (changed) times.push(now - last);
    changed = false;
    last = now;
  }
  return times;
}

const CASES = [
  ["Mukjjippa's opening example", "Mukjjippa", [1, 4]],
  ["Vampiros's opening example", "Vampiros", [1, 4]],
  ["The opening model", "Your own", [1, 4]],
  ["Vampiros `500 500 3 1`, from turn 0", "#v=1&problem=vampiros&input=500+500+3+1&views=answer+flow", [1]],
  ["the same, from turn 100,000", "#v=1&problem=vampiros&input=500+500+3+1&views=answer+flow&turn=100000", [1]],
];

const browser = await chromium.launch(launchOptions);
const rows = [];
for (const [label, where, slowdowns] of CASES) {
  for (const rate of slowdowns) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en-US" });
    const isLink = where.startsWith("#");
    await page.goto(pathToFileURL(resolve("build/site/index.html")).href + (isLink ? where : ""));
    if (!isLink) {
      await page.getByRole("button", { name: where }).click();
      await page.getByRole("button", { name: "To the start" }).click();
      await page.waitForTimeout(1000);
    }
    await page.locator('[aria-busy="false"]').waitFor();
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
    const times = (await page.evaluate(framesOfPlaying, SECONDS)).sort((a, b) => a - b);
    const within = (ticks) => times.filter((time) => Math.round(time / TICK) <= ticks).length / times.length;
    const percent = (share) => `${(100 * share).toFixed(1)}%`;
    rows.push([label, `${rate}×`, times.length, percent(within(1)), percent(within(2)), ms(times.at(-1))]);
    await page.close();
  }
}
report(["Playing", "CPU slowed", "Moving frames", "Within 16.7 ms", "Within 33 ms", "Slowest"], rows);
await browser.close();
