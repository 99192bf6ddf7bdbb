import { attempt, InputError } from "../engine/error";
import type { Run } from "../engine/run";
import { done, mapReply, type Reply } from "../engine/slices";
import type { Input } from "../state/figure";
import type { Queue, Work } from "./work";

/** A map that forgets what was used longest ago. */
class Recent {
  readonly #entries = new Map<string, unknown>();

  constructor(readonly capacity: number) {}

  get<T>(key: string): T | undefined {
    const value = this.#entries.get(key) as T | undefined;
    if (value !== undefined) this.set(key, value);
    return value;
  }

  set<T>(key: string, value: T): T {
    this.#entries.delete(key);
    this.#entries.set(key, value);
    if (this.#entries.size > this.capacity) this.#entries.delete(this.#entries.keys().next().value as string);
    return value;
  }
}

/** A run, with what it has lately been asked. */
export class Answers {
  readonly #values = new Recent(4000);
  readonly #bulk = new Recent(24);

  /** `input` is what the run was read from. Only a short one comes with its transcript. */
  constructor(
    readonly run: Run,
    readonly input: Input,
    readonly transcript?: string,
  ) {}

  /** The answer or the refusal, or `undefined` while it is being worked on. */
  ask<T>(work: Work, queue: Queue, key: string, call: (run: Run) => Reply<T>): T | InputError | undefined {
    const step = (): Reply<T | InputError> => {
      const reply = attempt(() => call(this.run));
      const outcome: Reply<T | InputError> = reply instanceof InputError ? done(reply) : reply;
      return mapReply(outcome, (value) => this.#values.set(key, value));
    };
    return this.#values.get<T | InputError>(key) ?? work.attempt(queue, step);
  }

  /** Keeps something large that is derived from the run, such as an overview. */
  keep<T>(key: string, create: () => T): T {
    return this.#bulk.get<T>(key) ?? this.#bulk.set(key, create());
  }

  free(): void {
    this.run.free();
  }
}
