// The licence texts and notices of everything that is compiled into pkg/.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cargoMetadata } from "./build-wasm.mjs";

/** The standard library and its crates come compiled with the toolchain, without their licence files. Each offers MIT. */
const STANDARD_LIBRARY = {
  "Rust's standard library": "The Rust Project Contributors",
  dlmalloc: "2014 Alex Crichton",
  hashbrown: "2016 Amanieu d'Antras",
};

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

function textsIn(folder, declared) {
  const files = readdirSync(folder);
  const offered = files.filter((file) => /^licen[cs]e/i.test(file));
  const chosen = offered.find((file) => /mit/i.test(file)) ?? offered[0];
  const read = (file) => readFileSync(join(folder, file), "utf8").replaceAll("\r", "").trim();
  return [chosen ? read(chosen) : `Licence: ${declared}`, ...files.filter((file) => /^notice/i.test(file)).map(read)];
}

/** Packages with the same text share one copy of it. */
export function licences(bundledInputs) {
  const [own] = textsIn(".");
  const users = new Map([[own, ["probdp"]]]);
  for (const [name, holder] of Object.entries(STANDARD_LIBRARY)) {
    users.set(own.replace(/^Copyright .*/m, `Copyright (c) ${holder}`), [name]);
  }
  for (const [name, folder, declared] of [...crateFolders(), ...npmFolders(bundledInputs)].sort()) {
    for (const text of textsIn(folder, declared)) users.set(text, [...(users.get(text) ?? []), name]);
  }
  return [...users].map(([text, names]) => `==== ${names.join(", ")} ====\n\n${text}\n`).join("\n");
}
