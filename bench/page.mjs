// The playground in Chromium, in doubles, with the views of a link that names none.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/browser.mjs";
import { duel, median, megabytes, ms, report } from "./measure.mjs";

/** Runs in the page. A Mukjjippa input is pasted, and a fight is typed. */
async function measure({ text, fight, turns }) {
  const element = document.querySelector("prob-dp");
  const find = (selector) => element.shadowRoot.querySelector(selector);
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const until = async (condition) => {
    do await painted();
    while (!condition());
  };
  const idle = () => find('[aria-busy="false"]');
  const type = (field, value) => {
    field.value = value;
    field.dispatchEvent(new InputEvent("input"));
  };
  const box = document.querySelector(".paste textarea");
  box.select();
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text ?? "");
  await new Promise((rested) => setTimeout(rested, 500));
  // The gaps between messages show tasks under 50 ms too, which the long task observer doesn't.
  const { port1, port2 } = new MessageChannel();
  let [longest, last] = [0, performance.now()];
  port1.onmessage = () => {
    [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
    port2.postMessage(0);
  };
  port2.postMessage(0);
  const start = performance.now();
  if (text) box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  else {
    type(box, fight);
    type(find('.option [placeholder="auto"]'), turns);
  }
  await until(
    () => find(".scrubber")?.max === "200000" && find('[data-view="timeline"] .drawing path')?.getAttribute("d"),
  );
  const first = performance.now() - start;
  await until(idle);
  const whole = performance.now() - start;
  await new Promise((rested) => setTimeout(rested, 500));
  port1.close();
  const seeks = [];
  for (let i = 1; i <= 41; i++) {
    const before = performance.now();
    type(find(".scrubber"), (i * 77_777) % 200_000);
    await null;
    while (!idle()) await new Promise((later) => setTimeout(later));
    // Reading a size makes the browser lay the drawing out now.
    find("figure").getBoundingClientRect();
    seeks.push(performance.now() - before);
    await painted();
  }
  return { first, whole, longest, seeks, wasm: window.wasmMemory.buffer.byteLength };
}

const browser = await chromium.launch(launchOptions);
const cases = [
  ["Vampiros `500 500 3 1`, 200,000 turns", "vampiros", { fight: "500 500 3 1", turns: "200000" }],
  ["Mukjjippa, n = 200,000, pasted", "mukjjippa", { text: duel(200_000) }],
];
const rows = [];
for (const [label, problem, input] of cases) {
  const runs = [];
  for (let i = 0; i < 3; i++) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.addInitScript(() => {
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = async (...given) => {
        const result = await instantiate(...given);
        window.wasmMemory = result.instance.exports.memory;
        return result;
      };
    });
    await page.goto(`${pathToFileURL(resolve("build/site/index.html"))}#v=1&problem=${problem}`);
    await page.getByRole("status").waitFor();
    const found = await page.evaluate(measure, input);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize = 0 } = await devtools.send("Runtime.getHeapUsage");
    runs.push({
      ...found,
      seek: median(found.seeks),
      slowest: Math.max(...found.seeks),
      memory: found.wasm + usedSize + backingStorageSize - (input.text?.length ?? 0),
    });
    await page.close();
  }
  const of = (name) => median(runs.map((run) => run[name]));
  rows.push([
    label,
    ms(of("first")),
    ms(of("whole")),
    ms(of("longest")),
    `${ms(of("seek"))} (slowest ${ms(of("slowest"))})`,
    megabytes(of("memory")),
  ]);
}
report(
  [
    `Chromium ${browser.version().split(".")[0]}`,
    "First picture",
    "Whole picture",
    "Longest task",
    "Seek and redraw",
    "Memory beyond the input",
  ],
  rows,
);
await browser.close();
