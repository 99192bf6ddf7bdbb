export type Language = "en" | "ko";

type Wording = readonly [place: string, cause: string];

/** An error as it crosses the wasm boundary. */
interface Thrown {
  code: string;
  line?: number;
  column?: number;
  length?: number;
  player?: "a" | "b";
  turn?: number;
  field?: string;
  wordings: readonly [en: Wording, ko: Wording];
}

const wordings = new WeakMap<InputError, Thrown["wordings"]>();

function join([place, cause]: Wording): string {
  return place ? `${place}: ${cause}` : cause;
}

/** A refusal by the engine. Its message is in English; `describe` gives it in either language. */
export class InputError extends Error {
  override readonly name = "ProbdpError";
  readonly code: string;
  readonly line?: number;
  readonly column?: number;
  /** How many characters from `column` are at fault. */
  readonly length?: number;
  readonly player?: "a" | "b";
  readonly turn?: number;
  readonly field?: string;

  constructor(thrown: Thrown) {
    super(join(thrown.wordings[0]));
    ({
      code: this.code,
      line: this.line,
      column: this.column,
      length: this.length,
      player: this.player,
      turn: this.turn,
      field: this.field,
    } = thrown);
    wordings.set(this, thrown.wordings);
  }
}

/** For a wrong argument to the API, which is caught before it reaches the engine. */
export function refusal(code: string, field: string, cause: string): InputError {
  return new InputError({
    code,
    field,
    wordings: [
      [field, cause],
      [field, cause],
    ],
  });
}

/** The same error for input that was never lines of text. */
export function withoutLine(error: InputError): InputError {
  const [en, ko] = wordings.get(error) as Thrown["wordings"];
  const strip = ([place, cause]: Wording): Wording => [place.split(", ").slice(1).join(", "), cause];
  return error.line ? new InputError({ ...error, line: undefined, wordings: [strip(en), strip(ko)] }) : error;
}

export function describe(error: InputError, language: Language): string {
  const text = join((wordings.get(error) as Thrown["wordings"])[language === "ko" ? 1 : 0]);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

/** Calls into wasm, and turns what it throws into an `InputError`. */
export function guarded<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    throw thrown instanceof Object && "wordings" in thrown ? new InputError(thrown as Thrown) : thrown;
  }
}

/** The call's result, or the engine's refusal. Anything else is a bug, and is thrown. */
export function attempt<T>(call: () => T): T | InputError {
  try {
    return call();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
