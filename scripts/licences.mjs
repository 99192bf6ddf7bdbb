// The licence texts of the crates and npm packages that are compiled into pkg/.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cargoMetadata } from "./build-wasm.mjs";

function crateFolders() {
  const args = ["tree", "--locked", "--target=wasm32-unknown-unknown", "--edges=normal,no-proc-macro", "--prefix=none"];
  const linked = execFileSync("cargo", args, { encoding: "utf8" })
    .split("\n")
    .map((line) => line.split(" ", 2).join(" "));
  const { packages } = cargoMetadata();
  return packages
    .filter((it) => it.source && linked.includes(`${it.name} v${it.version}`))
    .map((it) => [it.name, dirname(it.manifest_path), it.license]);
}

function npmFolders(inputs) {
  const matches = [...inputs].map((input) => input.match(/^.*node_modules\/((?:@[^/]+\/)?[^/]+)/)).filter(Boolean);
  return [...new Map(matches.map(([folder, name]) => [name, folder]))];
}

export function licences(bundledInputs) {
  const users = new Map();
  for (const [name, folder, declared] of [...crateFolders(), ...npmFolders(bundledInputs)].sort()) {
    const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    const file = files.find((it) => /mit/i.test(it)) ?? files[0];
    const text = file ? readFileSync(join(folder, file), "utf8").replaceAll("\r", "").trim() : `Licence: ${declared}`;
    users.set(text, [...(users.get(text) ?? []), name]);
  }
  return [...users].map(([text, names]) => `==== ${names.join(", ")} ====\n\n${text}\n`).join("\n");
}
