// A hash of everything that pkg/ is built from. Run alone, it fails when pkg/ is stale.
// Sources are compared, never bytes: two toolchains build different bytes from the same sources.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Examples are here too, so that the crate may include them. */
const RUST = ["src", "xtask", "examples", "Cargo.toml", "Cargo.lock", "scripts/build-wasm.mjs"];
const REST = ["www", "LICENSE", "package-lock.json", "scripts/build.mjs", "scripts/licences.mjs"];

function filesAt(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => !name.startsWith(".") && !/^test(s|ing)(\.rs)?$/.test(name))
    .flatMap((name) => filesAt(`${path}/${name}`));
}

function hashOf(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesAt).sort()) hash.update(`${file}\0`).update(readFileSync(file)).update("\0");
  return hash.digest("hex");
}

export const rustSourceHash = () => hashOf(RUST);
export const sourceHash = () => hashOf([...RUST, ...REST]);

if (
  process.argv[1] === fileURLToPath(import.meta.url) &&
  readFileSync("pkg/sources.sha256", "utf8").trim() !== sourceHash()
) {
  console.error("pkg/ is older than its sources. Run `make build` and commit the result.");
  process.exit(1);
}
