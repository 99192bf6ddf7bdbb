// Fails if a module of the crate imports one from a later layer. Biome checks the same for the folders of www/.
import { readdirSync, readFileSync } from "node:fs";

const LAYERS =
  "limits error work numbers read language tables mdp solve query model games practice check cli wasm".split(" ");

const files = readdirSync("src", { recursive: true }).filter((file) => /(?<!tests|testing|^lib|^main)\.rs$/.test(file));
const faults = files.flatMap((file) => {
  const [own] = file.split(/[/\\.]/);
  if (!LAYERS.includes(own)) return [`src/${file}: list ${own} among the layers`];
  const [source] = readFileSync(`src/${file}`, "utf8").split("#[cfg(test)]\nmod tests {");
  const imported = [...source.matchAll(/\bcrate::(\w+|\{[^;]*)/g)].flatMap(([, path]) => path.match(/\w+/g));
  return imported
    .filter((name) => LAYERS.indexOf(name) > LAYERS.indexOf(own))
    .map((name) => `src/${file}: ${own} must not import ${name}`);
});
for (const fault of faults) console.error(fault);
process.exit(faults.length > 0 ? 1 : 0);
