/** A sliced call's reply. The same call made again goes on from where it stopped. `states` counts those that a search has found. */
export type Reply<T> = { status: "done"; value: T } | { status: "pending"; progress: number; states?: number };

/** How long work may hold the main thread at a time, in milliseconds. */
export const SLICE = 12;

export function done<T>(value: T): Reply<T> {
  return { status: "done", value };
}

/** `progress` is the share done, from 0 to 1. */
export function pending(progress: number): Reply<never> {
  return { status: "pending", progress };
}

export function mapReply<T, U>(reply: Reply<T>, map: (value: T) => U): Reply<U> {
  return reply.status === "done" ? done(map(reply.value)) : reply;
}

/** Done once every call is. A call is not made while an earlier one is pending. */
export function allOf<T>(calls: (() => Reply<T>)[]): Reply<T[]> {
  const values: T[] = [];
  for (const call of calls) {
    const reply = call();
    if (reply.status === "pending") return reply;
    values.push(reply.value);
  }
  return done(values);
}

/** Blocks until the work is done. */
export function finish<T>(step: () => Reply<T>): T {
  for (;;) {
    const reply = step();
    if (reply.status === "done") return reply.value;
  }
}

/** Lets input and painting in. Unlike a timer, a message is not delayed in a background tab. */
export function yieldToMain(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.onmessage = null;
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
export async function paced<T>(step: () => Reply<T>, { signal, onProgress }: Pacing = {}): Promise<T> {
  for (let until = performance.now() + SLICE; ; ) {
    signal?.throwIfAborted();
    const reply = step();
    if (reply.status === "done") return reply.value;
    if (performance.now() < until) continue;
    onProgress?.(reply.progress);
    await yieldToMain();
    until = performance.now() + SLICE;
  }
}

/** Does one piece of work after another, as equal shares of a progress that only rises, and ends at 1. */
export async function inSequence(steps: (() => Reply<unknown>)[], { signal, onProgress }: Pacing = {}): Promise<void> {
  let finished = 0;
  let reported = 0;
  const next = (): Reply<void> => {
    const reply = steps[finished]?.();
    if (!reply) return done(undefined);
    if (reply.status === "done") finished++;
    reported = Math.max(reported, (finished + (reply.status === "done" ? 0 : reply.progress)) / steps.length);
    return pending(reported);
  };
  await paced(next, { signal, onProgress });
  onProgress?.(1);
}
