import instantiate from "#wasm";
import packed from "#wasm-bytes";
import { fromBase64 } from "./base64";
import { unpack } from "./lzma";
import { paced } from "./slices";

/** Why the module could not start: an old browser, or a content policy that forbids WebAssembly. */
export type LoadFailure = "browser" | "policy";

let loading: Promise<void> | undefined;
let ready = false;

function moduleBytes(): Promise<Uint8Array<ArrayBuffer>> {
  const slices = unpack(fromBase64(packed));
  return paced<Uint8Array<ArrayBuffer>>(() => slices.next().value);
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
