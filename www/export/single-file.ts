// One HTML file with the figure and its whole script inside.

import { PALETTES } from "../scene/palette";
import { writeSettings } from "../state/settings";
import type { Subject } from "./offscreen";
import { elementMarkup, escapeHtml } from "./snippets";

/** The build wraps embed.js in a function and leaves it here, since a page on `file://` can't fetch its text. */
const SCRIPT = Symbol.for("probdp.script");
const own = (document.currentScript as HTMLScriptElement | null)?.src ?? "pkg/";

async function embedScript(): Promise<string> {
  if (!Reflect.has(globalThis, SCRIPT)) {
    const script = Object.assign(document.createElement("script"), { src: new URL("embed.js", own).href });
    await new Promise((onload, onerror) => document.head.append(Object.assign(script, { onload, onerror })));
  }
  // Either of these would end the script element early, or keep it from ending.
  return `(${Reflect.get(globalThis, SCRIPT)})()`.replace(/<(?=!--|\/script)/gi, "\\x3C");
}

export async function singleFile({ state, language }: Subject, title: string, playground?: string): Promise<Blob> {
  const light = PALETTES[state.theme === "dark" ? "dark" : "light"];
  const dark = PALETTES[state.theme === "light" ? "light" : "dark"];
  const page = `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="data:,">
<style>
body { max-width: 80em; margin: 1em auto; background: ${light.paper} }
@media (prefers-color-scheme: dark) { body { background: ${dark.paper} } }
</style>
<main>${elementMarkup(writeSettings(state), playground)}</main>
<script>${await embedScript()}</script>
</html>
`;
  return new Blob([page], { type: "text/html" });
}
