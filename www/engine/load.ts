import instantiate from "#wasm";
import packed from "#wasm-bytes";
import { fromBase64 } from "./base64";

/** Why the module could not start: an old browser, or a content policy that forbids WebAssembly. */
export type LoadFailure = "browser" | "policy";

let loading: Promise<void> | undefined;
let ready = false;

async function moduleBytes(): Promise<ArrayBuffer> {
  return new Response(
    new Blob([fromBase64(packed)]).stream().pipeThrough(new DecompressionStream("deflate")),
  ).arrayBuffer();
}

/** Starts the inlined module, once. It makes no request, so it works on `file://` too. */
export function load(): Promise<void> {
  loading ??= moduleBytes().then(async (bytes) => {
    await instantiate({ module_or_path: bytes });
    ready = true;
  });
  return loading;
}

export function isLoaded(): boolean {
  return ready;
}

/** A module that validates and still won't compile has been forbidden. */
export async function whyNotLoaded(): Promise<LoadFailure> {
  try {
    return WebAssembly.validate(await moduleBytes()) ? "policy" : "browser";
  } catch {
    return "browser";
  }
}
