// A hash of everything that pkg/ is built from. Run alone, it fails when pkg/ is stale.
// Sources are compared, never bytes: two toolchains build different bytes from the same sources.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const FOLDERS = ["src", "www", "xtask/src", "examples"];
const FILES = [
  "LICENSE",
  "Cargo.toml",
  "Cargo.lock",
  "package-lock.json",
  "scripts/build.mjs",
  "scripts/build-wasm.mjs",
  "scripts/licences.mjs",
];

function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && !/^test(s|ing)(\.rs)?$/.test(name))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`]));
}

export function sourceHash() {
  const hash = createHash("sha256");
  for (const file of [...FILES, ...FOLDERS.filter(existsSync).flatMap(filesIn)].sort()) {
    hash.update(`${file}\0`).update(readFileSync(file)).update("\0");
  }
  return hash.digest("hex");
}

if (
  process.argv[1] === fileURLToPath(import.meta.url) &&
  readFileSync("pkg/sources.sha256", "utf8").trim() !== sourceHash()
) {
  console.error("pkg/ is older than its sources. Run `make build` and commit the result.");
  process.exit(1);
}
