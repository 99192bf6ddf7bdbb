// Compiles the crate to WebAssembly and writes its bindings, with the module inlined, under build/.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { zlibAsync } from "@gfx/zopfli";

const run = (command, args, env) => execFileSync(command, args, { stdio: "inherit", env: { ...process.env, ...env } });
const read = (command, args) => execFileSync(command, args, { encoding: "utf8", maxBuffer: 1 << 26 });

export function cargoMetadata() {
  return JSON.parse(
    read("cargo", ["metadata", "--locked", "--format-version=1", "--filter-platform=wasm32-unknown-unknown"]),
  );
}

/** Panic messages hold source paths, which must not tell where the module was built. */
function rustFlags({ packages }) {
  const registries = new Set(packages.filter((it) => it.source).map((it) => dirname(dirname(it.manifest_path))));
  const prefixes = [
    [process.cwd(), "."],
    [read("rustc", ["--print=sysroot"]).trim(), "rust"],
    ...[...registries].map((it) => [it, "crates"]),
  ];
  // "z" alone inlines too little for hot loops. With this they run as under "s", and the module is a twelfth smaller.
  const tuning = ["-Ctarget-feature=+simd128", "-Cllvm-args=-inline-threshold=70"];
  return [...tuning, ...prefixes.map(([from, to]) => `--remap-path-prefix=${from}=${to}`)];
}

export async function buildWasm(name, features) {
  const metadata = cargoMetadata();
  const target = "wasm32-unknown-unknown";
  run(
    "cargo",
    ["build", "--quiet", "--locked", "--lib", "--profile=wasm", `--target=${target}`, `--features=${features}`],
    {
      CARGO_ENCODED_RUSTFLAGS: rustFlags(metadata).join("\x1f"),
    },
  );
  const out = join("build", name);
  run("cargo", [
    "run",
    "--quiet",
    "--locked",
    "--package=xtask",
    "--",
    join(metadata.target_directory, target, "wasm/probdp.wasm"),
    out,
  ]);
  const wasm = join(out, "probdp_bg.wasm");
  const enabled = [
    "simd",
    "bulk-memory",
    "bulk-memory-opt",
    "sign-ext",
    "nontrapping-float-to-int",
    "reference-types",
    "multivalue",
    "mutable-globals",
  ];
  run("node", [
    "node_modules/binaryen/bin/wasm-opt",
    "-Oz",
    // Merging a function into its only caller makes hot loops slower, and the module compress worse.
    "--one-caller-inline-max-function-size=20",
    // Functions with like names have like code, which compresses better side by side.
    "--reorder-functions-by-name",
    "--strip-debug",
    ...enabled.map((it) => `--enable-${it}`),
    wasm,
    "-o",
    wasm,
  ]);
  // Zopfli writes ordinary deflate, 5% smaller than zlib does.
  // Compressed first, base64 costs almost nothing once the script itself is gzipped.
  const packed = Buffer.from(await zlibAsync(readFileSync(wasm), { numiterations: 5 })).toString("base64");
  writeFileSync(join(out, "bytes.js"), `export default "${packed}";\n`);
  writeFileSync(join(out, "bytes.d.ts"), "declare const packed: string;\nexport default packed;\n");
}
