// Finalizers never run in a tight loop, so wasm timelines live in a small cache instead. A run holds
// only its input, and its timeline is rebuilt if it has been pushed out.
import type { Run } from "../engine/run";
import { type Written, withSource } from "../engine/source";

const CAPACITY = 4;

/** From least to most recently used. */
const cache = new Map<Written, Run>();

export function timelineOf(written: Written): Run {
  const run = cache.get(written) ?? withSource(written, (source) => source.run());
  cache.delete(written);
  cache.set(written, run);
  for (const [key, oldest] of cache) {
    if (cache.size <= CAPACITY) break;
    oldest.free();
    cache.delete(key);
  }
  return run;
}
