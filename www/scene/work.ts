// Drawing is synchronous, and asks for whatever it needs. What can't be had within a frame is left out
// of that drawing, and worked on in slices until the next.
import { type Reply, SLICE } from "../engine/slices";

/** Each queue has time of its own, so that slow fractions don't hold up the plot. Earlier queues go first. */
const QUEUES = ["row", "overview", "digits"] as const;
export type Queue = (typeof QUEUES)[number];

/** Milliseconds for each queue in one drawing. A table's 200 cells take about half, and running out costs a second drawing. */
const ALLOWANCE = 12;

export class Work {
  /** The share done of the job in hand. */
  progress = 0;
  #spent = new Map<Queue, number>();
  #waiting = new Map<Queue, () => Reply<unknown>>();

  /** Starts a drawing, and so forgets what the last one was waiting for. */
  begin(): void {
    this.#spent.clear();
    this.#waiting.clear();
  }

  get busy(): boolean {
    return this.#waiting.size > 0;
  }

  /** The step's result, if it comes in time. `step` must keep its result, since `resume` drops it. */
  attempt<T>(queue: Queue, step: () => Reply<T>): T | undefined {
    while ((this.#spent.get(queue) ?? 0) < ALLOWANCE) {
      const start = performance.now();
      const reply = step();
      this.#spent.set(queue, (this.#spent.get(queue) ?? 0) + performance.now() - start);
      if (reply.status === "done") return reply.value;
    }
    if (!this.#waiting.has(queue)) this.#waiting.set(queue, step);
    return undefined;
  }

  /** Works for one slice, and tells whether that finished something. */
  resume(): boolean {
    const step = QUEUES.map((queue) => this.#waiting.get(queue)).find(Boolean);
    for (const until = performance.now() + SLICE; step && performance.now() < until; ) {
      const reply = step();
      if (reply.status === "done") return true;
      this.progress = reply.progress;
    }
    return !step;
  }
}
