// Finalizers never run in a tight loop, so wasm timelines live in a small cache instead. A run holds
// only the way to make its timeline, which is made again if it has been pushed out.
import type { Run } from "../engine/run";

export type Recipe = () => Run;

const CAPACITY = 4;

/** From least to most recently used. */
const cache = new Map<Recipe, { run: Run; pins: number }>();

function entryOf(recipe: Recipe): { run: Run; pins: number } {
  const entry = cache.get(recipe) ?? { run: recipe(), pins: 0 };
  cache.delete(recipe);
  cache.set(recipe, entry);
  const unpinned = [...cache].filter(([, { pins }]) => pins === 0);
  for (const [key, { run }] of unpinned.slice(0, -CAPACITY)) {
    run.free();
    cache.delete(key);
  }
  return entry;
}

export function timelineOf(recipe: Recipe): Run {
  return entryOf(recipe).run;
}

/** Lends a timeline that nothing pushes out until the work ends. */
export async function withPinned(recipe: Recipe, work: (run: Run) => Promise<void>): Promise<void> {
  const entry = entryOf(recipe);
  entry.pins++;
  try {
    await work(entry.run);
  } finally {
    entry.pins--;
    entryOf(recipe);
  }
}
