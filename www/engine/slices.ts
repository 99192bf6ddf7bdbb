/** A result, or the share of the work done so far. The same call made again goes on from there. */
export type Sliced<T> = T | number;

/** How long work may hold the main thread at a time, in milliseconds. */
export const SLICE = 12;

/** Blocks until the work is done. */
export function finish<T>(step: () => Sliced<T>): T {
  for (;;) {
    const result = step();
    if (typeof result !== "number") return result;
  }
}

/** Lets input and painting in. Unlike a timer, a message is not delayed in a background tab. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

export interface Pacing {
  signal?: AbortSignal;
  onProgress?: (done: number) => void;
}

/** Does the work without holding the thread. */
export async function paced<T>(step: () => Sliced<T>, { signal, onProgress }: Pacing = {}): Promise<T> {
  for (let until = performance.now() + SLICE; ; ) {
    signal?.throwIfAborted();
    const result = step();
    if (typeof result !== "number") return result;
    if (performance.now() < until) continue;
    onProgress?.(result);
    await breathe();
    until = performance.now() + SLICE;
  }
}
