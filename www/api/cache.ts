// Finalizers never run in a tight loop, so wasm timelines live in a small cache instead. A run holds
// only the way to make its timeline, which is made again if it has been pushed out.
import { memoryInUse, type Run } from "../engine/run";

export type Recipe = () => Run;

const CAPACITY = 4;

/** Models that hold more than this together make way for a new one, which may take a gigabyte. */
const MOST_IDLE_BYTES = 600 << 20;

/** From least to most recently used. */
const cache = new Map<Recipe, { run: Run; pins: number }>();

function drop(recipe: Recipe): void {
  cache.get(recipe)?.run.free();
  cache.delete(recipe);
}

export function makeRoom(): void {
  for (const [recipe, { pins }] of cache) {
    if (pins === 0 && memoryInUse() > MOST_IDLE_BYTES) drop(recipe);
  }
}

/** Takes a timeline that has been made in slices, in place of a first call to its recipe. */
export function adopt(recipe: Recipe, run: Run): void {
  cache.set(recipe, { run, pins: 0 });
}

function entryOf(recipe: Recipe): { run: Run; pins: number } {
  const entry = cache.get(recipe) ?? { run: recipe(), pins: 0 };
  cache.delete(recipe);
  cache.set(recipe, entry);
  const unpinned = [...cache].filter(([, { pins }]) => pins === 0);
  for (const [key] of unpinned.slice(0, -CAPACITY)) drop(key);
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
