// What a post pays for a figure: the weight of embed.js, and the time from navigation to the first picture.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/browser.mjs";
import { median, ms, report } from "./measure.mjs";

const script = readFileSync("build/site/pkg/embed.js");
const gzipped = gzipSync(script);
const POST = `<!doctype html><script async src="embed.js"></script>
<prob-dp problem="vampiros" input="7 5 2 4" turn="3" views="answer flow"></prob-dp>`;

/** Runs in the page, from its start. The timer fires once the frame with the picture has been painted. */
function watchForPicture() {
  window.firstPicture = (async () => {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector("prob-dp")?.shadowRoot?.querySelector(".ribbon"));
    await new Promise((painted) => setTimeout(painted));
    return performance.now();
  })();
}

const server = createServer((request, response) => {
  if (request.url === "/embed.js")
    response.writeHead(200, { "content-type": "text/javascript", "content-encoding": "gzip" }).end(gzipped);
  else response.writeHead(200, { "content-type": "text/html" }).end(POST);
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const browser = await chromium.launch(launchOptions);

/** Each visit has a context of its own, and so an empty cache. The first is a warm-up. */
async function timeToPicture(throttle) {
  const times = [];
  for (let visit = 0; visit <= 5; visit++) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await throttle?.(await page.context().newCDPSession(page));
    await page.addInitScript(watchForPicture);
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    times.push(await page.evaluate(() => window.firstPicture));
    await page.close();
  }
  return ms(median(times.slice(1)));
}

async function slowDown(devtools) {
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 50,
    downloadThroughput: 10e6 / 8,
    uploadThroughput: -1,
  });
}

const kilobytes = ({ length }) => `${Math.round(length / 1000)} kB`;
report(
  ["Script", "Raw", "Gzipped", "First picture", "At 10 Mbit/s and 50 ms, processor 4× slower"],
  [["`embed.js`", kilobytes(script), kilobytes(gzipped), await timeToPicture(), await timeToPicture(slowDown)]],
);
await browser.close();
server.close();
