// Keeps the address and the page's state the same, in both directions.
import { NUMBERS } from "../engine/run";
import { isProblem } from "../games";
import { type Flaw, LinkError, type Params, readLink, writeLink } from "../link/format";

/** Chromium ignores the history after 200 quick calls. */
const DELAY = 250;
/** Writing a larger input into the history would hold the thread for several frames. */
const MOST_IN_HISTORY = 1 << 20;
/** A change to one of these is a step that Back undoes. */
const STEPS = ["problem", "model", "input", "case", "sides", "modulus"];

export type AddressNotice = Flaw | "tooLong" | "inputLeftOut";

const VALID: Record<string, (value: string) => boolean> = {
  problem: isProblem,
  turn: (value) => /^\d+$/.test(value),
  range: (value) => /^\d+-\d+$/.test(value),
  number: (value) => NUMBERS.some((it) => it === value),
};

/** Whatever can be read from the address, and what to say about the rest. */
export async function readAddress(): Promise<{ params: Params; notice?: AddressNotice }> {
  const params = await readLink(location.hash).catch((error: LinkError) => error);
  if (params instanceof LinkError) return { params: {}, notice: params.flaw };
  const kept: Params | undefined = history.state?.params;
  if (params.partial !== undefined)
    return kept ? { params: kept, notice: "tooLong" } : { params, notice: "inputLeftOut" };
  const wrong = Object.entries(VALID).filter(([name, isValid]) => params[name] !== undefined && !isValid(params[name]));
  for (const [name] of wrong) params[name] = undefined;
  return { params, notice: wrong.length > 0 ? "damaged" : undefined };
}

interface Page {
  params(): Params;
  open(params: Params): void;
  notify(notice: AddressNotice | undefined): void;
}

export class Address {
  /** What the address stands for now. */
  #written: Params = {};
  #timer?: ReturnType<typeof setTimeout>;
  #pendingInput?: string;
  /** Counts reads and writes, so that a slow one gives way to a later one. */
  #latest = 0;

  constructor(readonly page: Page) {
    addEventListener("popstate", () => void this.read());
  }

  async read(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const mine = ++this.#latest;
    const { params, notice } = await readAddress();
    if (mine !== this.#latest) return;
    this.page.open(params);
    this.page.notify(notice);
    this.#written = this.page.params();
  }

  /** Edits wait for a pause in the typing. Playback doesn't pause, so turns are written as they go. */
  changed(): void {
    const params = this.page.params();
    if (!differs(params, this.#written, Object.keys({ ...params, ...this.#written }))) return;
    if (this.#timer !== undefined && params.input === this.#pendingInput) return;
    this.#pendingInput = params.input;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#write(), DELAY);
  }

  async #write(): Promise<void> {
    this.#timer = undefined;
    const mine = ++this.#latest;
    const params = this.page.params();
    const whole = await writeLink(params);
    // An input too long for a link rides in the history entry, so reload and Back still work here.
    const fragment = whole ?? (await writeLink({ problem: params.problem, lang: params.lang, partial: "1" }));
    if (mine !== this.#latest) return;
    const method = differs(params, this.#written, STEPS) ? "pushState" : "replaceState";
    const fits = (params.input?.length ?? 0) < MOST_IN_HISTORY;
    try {
      history[method](whole || !fits ? null : { params }, "", `#${fragment}`);
    } catch {
      // A sandboxed frame has no history to write, and the figure works without it.
    }
    this.#written = params;
    this.page.notify(whole ? undefined : "tooLong");
  }
}

function differs(a: Params, b: Params, names: string[]): boolean {
  return names.some((name) => a[name] !== b[name]);
}
