// `node scripts/picture.mjs FILE` records both games, turn by turn, as an animated GIF.
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import gifenc from "gifenc";
import { launchOptions } from "./browser.mjs";

const [width, height] = [1200, 820];
const SCENES = [
  ["problem=mukjjippa&views=answer+timeline+bars+diagram", [3, 4, 5, 6]],
  ["problem=vampiros&input=5+3+3+1&turns=30", [0, 1, 2, 3, 4, 5, 8, 12, 20, 30]],
  ["problem=mukjjippa&views=answer+timeline+bars+diagram", [0, 1, 2]],
];

/** Runs in the page, which can decode a PNG where Node can't. */
async function pixelsOf(png) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  return new Uint8Array(context.getImageData(0, 0, image.width, image.height).data);
}

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width, height }, locale: "en-US", reducedMotion: "reduce" });
const encoder = gifenc.GIFEncoder();
for (const [params, turns] of SCENES) {
  for (const turn of turns) {
    await page.goto(`${pathToFileURL(resolve("build/site/index.html"))}#v=1&${params}&turn=${turn}`);
    await page.locator(`prob-dp[turn="${turn}"] [aria-busy="false"]`).waitFor();
    // The view switches would be cut in half by the picture's lower edge.
    const png = await page.screenshot({ style: ".chips { display: none }" });
    const pixels = new Uint8Array(await page.evaluate(pixelsOf, png.toString("base64")));
    const palette = gifenc.quantize(pixels, 128);
    encoder.writeFrame(gifenc.applyPalette(pixels, palette), width, height, { palette, delay: 800 });
  }
}
encoder.finish();
writeFileSync(process.argv[2], encoder.bytes());
await browser.close();
