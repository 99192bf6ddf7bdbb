import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { transform } from "esbuild";
import packed from "../../build/core/bytes.js";

test("the inlined module unpacks to the very bytes that were built", async () => {
  const { code } = await transform(readFileSync("www/engine/lzma.ts"), { loader: "ts" });
  const { unpack } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  const slices = unpack(Buffer.from(packed, "base64"));
  let slice = slices.next();
  while (!slice.done) slice = slices.next();
  expect(readFileSync("build/core/probdp_bg.wasm").equals(slice.value)).toBe(true);
});
