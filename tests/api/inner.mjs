// The modules of www/ in Node, for tests of what has no public face.

import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

/** What the modules ask of a browser. Without a canvas, they estimate the width of text. */
const BROWSER = `const matchMedia = () => ({ matches: false });
const document = { compatMode: "CSS1Compat", createElement: () => ({ getContext: () => null }) };`;

/** All that these modules export, with the engine loaded. */
export async function inner(modules) {
  const outfile = resolve("test-results/inner", `${randomUUID()}.mjs`);
  await build({
    stdin: {
      contents: ["engine/load", ...modules].map((it) => `export * from "./www/${it}";`).join("\n"),
      resolveDir: ".",
    },
    alias: { "#wasm": resolve("build/full/probdp.js"), "#wasm-bytes": resolve("build/full/bytes.js") },
    loader: { ".dp": "text", ".css": "text", ".woff2": "empty" },
    banner: { js: BROWSER },
    bundle: true,
    format: "esm",
    platform: "node",
    outfile,
  });
  const www = await import(pathToFileURL(outfile));
  await www.load();
  return www;
}
