// Compiles the crate to WebAssembly and writes its bindings, with the module inlined, under build/.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { deflateSync } from "node:zlib";
import { rustSourceHash } from "./source-hash.mjs";

const TARGET = "wasm32-unknown-unknown";

/** The modules differ by cargo features alone. The embed's has no checker. */
const FEATURES = { embed: ["--no-default-features"], full: [] };

const run = (command, args, env) => execFileSync(command, args, { stdio: "inherit", env: { ...process.env, ...env } });
const read = (command, args) => execFileSync(command, args, { encoding: "utf8", maxBuffer: 1 << 26 });

export function cargoMetadata() {
  return JSON.parse(read("cargo", ["metadata", "--locked", "--format-version=1", `--filter-platform=${TARGET}`]));
}

/** Panic messages hold source paths, which must not tell where the module was built. */
function remappings({ packages }) {
  const registries = new Set(packages.filter((it) => it.source).map((it) => dirname(dirname(it.manifest_path))));
  const prefixes = [
    [process.cwd(), "."],
    [read("rustc", ["--print=sysroot"]).trim(), "rust"],
    ...[...registries].map((it) => [it, "crates"]),
  ];
  return prefixes.map(([from, to]) => `--remap-path-prefix=${from}=${to}`);
}

function compile(name, metadata) {
  run("cargo", ["build", "--quiet", "--locked", "--lib", "--profile=wasm", `--target=${TARGET}`, ...FEATURES[name]], {
    CARGO_ENCODED_RUSTFLAGS: ["-Ctarget-feature=+simd128", ...remappings(metadata)].join("\x1f"),
  });
  const compiled = join(metadata.target_directory, TARGET, "wasm/probdp.wasm");
  const out = join("build", name);
  run("cargo", ["run", "--quiet", "--locked", "--package=xtask", "--", compiled, out]);
  // Compressed first, base64 costs almost nothing once the script itself is gzipped.
  const packed = deflateSync(readFileSync(join(out, "probdp_bg.wasm")), { level: 9 }).toString("base64");
  writeFileSync(join(out, "bytes.js"), `export default "${packed}";\n`);
  writeFileSync(join(out, "bytes.d.ts"), "declare const packed: string;\nexport default packed;\n");
}

/** Cargo keeps one cdylib for all sets of features, and would compile both modules on every run. Hence the stamp. */
export function buildWasm() {
  const stampFile = "build/wasm-built-from.txt";
  const stamp = `${rustSourceHash()} ${read("rustc", ["--version"])}`;
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  rmSync(stampFile, { force: true });
  const metadata = cargoMetadata();
  for (const name of Object.keys(FEATURES)) compile(name, metadata);
  writeFileSync(stampFile, stamp);
}
