// How tests, benchmarks and pictures start Chromium: the one that CHROMIUM names, or the first on PATH.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The first of these programs that is on PATH. */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const launchOptions = {
  executablePath: process.env.CHROMIUM || onPath(...NAMES),
  // Chromium won't start its sandbox as root. Everyone else keeps it.
  chromiumSandbox: process.getuid?.() !== 0,
  args: ["--disable-quic"],
};

/** The headless shell opens no window with a toolbar for each test, and so is faster. */
export const testLaunchOptions = {
  ...launchOptions,
  executablePath: process.env.CHROMIUM || onPath("chromium-headless-shell", "chrome-headless-shell", ...NAMES),
};

if (process.argv[1] === fileURLToPath(import.meta.url)) process.exit(launchOptions.executablePath ? 0 : 1);
