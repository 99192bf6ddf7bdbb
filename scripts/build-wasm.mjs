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
function remappings({ packages }) {
  const registries = new Set(packages.filter((it) => it.source).map((it) => dirname(dirname(it.manifest_path))));
  const prefixes = [
    [process.cwd(), "."],
    [read("rustc", ["--print=sysroot"]).trim(), "rust"],
    ...[...registries].map((it) => [it, "crates"]),
  ];
  return prefixes.map(([from, to]) => `--remap-path-prefix=${from}=${to}`);
}

const BUILDS = {
  // For embed.js, whose weight counts for more than its speed. It has no checker, and a panic is a bare trap.
  small: { features: "", flags: ["-Zlocation-detail=none"], env: { RUSTC_BOOTSTRAP: "1" }, saysWhyItPanics: false },
  // "z" alone inlines too little for hot loops. With this they run as under "s", and the module is a twelfth smaller.
  full: { features: "check", flags: ["-Cllvm-args=-inline-threshold=70"], env: {}, saysWhyItPanics: true },
};

const PANICS = /^core\S*::panicking::|_fail(ed)?\b|::panic_(already|access|divide|negative|out_of|allocate|gcd|for|on)/;

/** Makes each function that starts a panic trap at once, so that the code for its message falls away. */
async function dropPanicMessages(file) {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(readFileSync(file));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const found = module.getFunctionByIndex(index);
    if (PANICS.test(binaryen.Function.getName(found))) binaryen.Function.setBody(found, module.unreachable());
  }
  binaryen.setDebugInfo(true);
  writeFileSync(file, module.emitBinary());
}

export async function buildWasm(name) {
  const { features, flags, env, saysWhyItPanics } = BUILDS[name];
  const metadata = cargoMetadata();
  const target = "wasm32-unknown-unknown";
  // Each has a folder of its own, since cargo would rebuild everything whenever the flags change.
  const folder = join(metadata.target_directory, name);
  run(
    "cargo",
    [
      "build",
      "--quiet",
      "--locked",
      "--lib",
      "--profile=wasm",
      `--target=${target}`,
      "--no-default-features",
      `--features=${features}`,
      `--target-dir=${folder}`,
    ],
    { ...env, CARGO_ENCODED_RUSTFLAGS: ["-Ctarget-feature=+simd128", ...flags, ...remappings(metadata)].join("\x1f") },
  );
  const out = join("build", name);
  run("cargo", ["run", "--quiet", "--locked", "--package=xtask", "--", join(folder, target, "wasm/probdp.wasm"), out]);
  const wasm = join(out, "probdp_bg.wasm");
  if (!saysWhyItPanics) await dropPanicMessages(wasm);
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
    // It saves bytes that repeat, and so would have cost nothing once compressed.
    "--skip-pass=local-cse",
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
