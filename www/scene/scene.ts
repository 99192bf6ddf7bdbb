import type { InputError, Language } from "../engine/error";
import {
  type Description,
  NUMBERS,
  type NumberSystem,
  type Places,
  type Quantity,
  type Run,
  type Shown,
  type Term,
} from "../engine/run";
import type { Sliced } from "../engine/slices";
import { WORDS, type Words } from "../words";
import type { Answers } from "./answers";
import type { Game, Problem } from "./game";
import { PALETTES, type Palette, type Theme, type Tone } from "./palette";
import { type Overview, Queries } from "./queries";
import { clamp, namesIn, oneOf, type Range, rangeOf, type Settings, wholeNumber } from "./settings";
import type { Lane, Work } from "./work";

interface Surroundings {
  settings: Settings;
  language: Language;
  theme: Theme;
  /** The states under the pointer. */
  pointed?: Places;
}

const HIDDEN: Shown = { text: "?", shortened: false, decimal: "?", percent: "?", size: Number.NaN };

/** Everything that one drawing of a figure can know. */
export class Scene extends Queries {
  readonly settings: Settings;
  readonly about: Description;
  readonly game: Game;
  readonly language: Language;
  readonly words: Words;
  readonly palette: Palette;
  readonly number: NumberSystem;
  readonly turn: number;
  /** The turns that the control reaches. */
  readonly reach: Range;
  /** The turns that the plots show. */
  readonly range: Range;
  /** The last row that may be seen. While it is finite, the answer is hidden too. */
  readonly revealed: number;
  /** The views asked for, and those that a selection has opened besides. */
  readonly views: string[];
  readonly opened: string[];
  /** Those of `views` that can be drawn for this input. */
  readonly drawable: string[];
  /** The problem's views that have nothing to show for this input. */
  readonly idle: string[];
  /** The state whose cell is being explained. */
  readonly selected?: number;
  readonly seed: number;
  readonly pointed?: Places;

  constructor(problem: Problem, answers: Answers, work: Work, { settings, language, theme, pointed }: Surroundings) {
    super(answers, work);
    this.settings = settings;
    this.about = answers.run.about;
    this.language = language;
    this.words = WORDS[language];
    this.palette = PALETTES[theme];
    this.game = problem.present({
      run: answers.run,
      words: this.words,
      settings: { ...settings, input: answers.settings.input },
    });
    this.number = oneOf(settings.number, NUMBERS);
    this.pointed = pointed;
    const chosen = rangeOf(settings.range, this.about.turns);
    this.reach = chosen ?? { from: 0, to: this.about.turns };
    this.revealed = wholeNumber(settings.reveal) ?? Infinity;
    this.turn = Math.min(clamp(wholeNumber(settings.turn) ?? 0, this.reach.from, this.reach.to), this.revealed);
    this.seed = (wholeNumber(settings.seed) ?? 1) % 2 ** 32;
    const named = namesIn(settings.views);
    this.views = named.length > 0 ? [...new Set(named)] : problem.usualViews;
    const state = wholeNumber(settings.state);
    const valid = state !== undefined && state < this.about.states ? state : undefined;
    const asked = this.views.includes("explain");
    this.selected = valid ?? (asked ? this.game.featured : undefined);
    const { tooLarge } = this;
    this.idle = Object.keys(problem.views).filter((name) => problem.views[name]?.applies?.(this) === false);
    this.drawable = this.views.filter(
      (name) => (!tooLarge || problem.views[name]?.timeless) && !this.idle.includes(name),
    );
    this.opened =
      valid === undefined || asked || tooLarge ? [] : problem.explaining.filter((name) => !this.views.includes(name));
    this.range = chosen ?? { from: 0, to: eventfulTurns(this.about, this.turn) };
  }

  /** Why there is no timeline to draw, if there is none. */
  get tooLarge(): InputError | undefined {
    return this.refusal(this.reach.to);
  }

  /** The input, in a line or two. */
  get summary(): string {
    return this.keep(`summary ${this.language}`, this.game.summary);
  }

  /** Up to `most` neighbouring states, around the selected one or else the mass, moved on by `pages`. */
  window(most: number, pages = 0): number[] {
    const { states, start } = this.about;
    const shown = Math.min(states, most);
    const centre = clamp(
      this.selected ?? this.game.centre?.(this.turn) ?? (shown < states ? this.#likeliest() : start),
      0,
      states - 1,
    );
    const first = clamp(centre - Math.floor(shown / 2) + pages * (shown - 1), 0, states - shown);
    return Array.from({ length: shown }, (_, i) => first + i);
  }

  /** The state with the most mass or, among very many, one near it. */
  #likeliest(): number {
    const width = Math.ceil(this.about.states / 500);
    const bins = this.histogram(this.turn, { from: 0, to: this.about.states }, width);
    return bins ? bins.indexOf(Math.max(...bins)) * width + Math.floor(width / 2) : this.about.start;
  }

  /** Whether the game can end at all, and so whether the mass in play is worth a mention. */
  get ends(): boolean {
    return this.game.bands.some(({ finished }) => finished);
  }

  get hidden(): boolean {
    return this.revealed < Infinity;
  }

  /** Whether the table has the editorial's form, where an end cell doesn't keep what it had. */
  get editorial(): boolean {
    return this.game.winning !== undefined && this.settings.form === "editorial";
  }

  nameOf(state: number): string {
    const { name, detail, full } = this.game.state(state);
    return full ?? `${name} ${detail}`;
  }

  isFinished(state: number): boolean {
    return this.game.bands[this.game.state(state).band]?.finished ?? false;
  }

  toneOf(state: number): Tone {
    return this.game.bands[this.game.state(state).band]?.tone ?? "neutral";
  }

  /** A cell, in the table's current form. */
  cell(turn: number, from: number, editorial = this.editorial): Quantity {
    return editorial ? { turn, from, times: 100, since: this.isFinished(from) ? turn : undefined } : { turn, from };
  }

  /** The terms of the selected cell, in the table's current form. */
  get sources(): Term[] {
    const terms = this.selected === undefined ? [] : (this.terms(this.turn, this.selected) ?? []);
    return terms.filter(
      ({ from, before }) => !(this.editorial && this.isFinished(from)) && !(this.game.sparse && before.decimal === "0"),
    );
  }

  /** What these states are to the selected cell: its own state, or else one of its sources. */
  roleOf({ grouping, from, to = from + 1 }: Places): "selected" | "source" | undefined {
    if (this.selected === undefined || grouping !== undefined) return undefined;
    const holds = (state: number): boolean => from <= state && state < to;
    return holds(this.selected) ? "selected" : this.sources.some((term) => holds(term.from)) ? "source" : undefined;
  }

  /** The judge's output. */
  judge(lane: Lane): string | undefined {
    return this.hidden ? HIDDEN.text : this.ask(lane, "judge", (run) => run.judge());
  }

  value(quantity: Quantity, number = this.number): Shown | undefined {
    if ("result" in quantity ? this.hidden : quantity.turn > this.revealed) return HIDDEN;
    return this.askIn(number, JSON.stringify(quantity), (run, it) => run.value(quantity, it), roughly);
  }

  terms(turn: number, state: number, number = this.number): Term[] | undefined {
    const mark = (terms: Term[]): Term[] =>
      terms.map(({ from, before, chance, flow }) => ({
        from,
        before: roughly(before),
        chance: roughly(chance),
        flow: roughly(flow),
      }));
    return this.askIn(number, `terms ${turn} ${state}`, (run, it) => run.terms(turn, state, it), mark);
  }

  /** An overview over turns, less the rows that are hidden. */
  overTime(key: string, turns: number[], row: (run: Run, turn: number) => Sliced<Float64Array>): Overview {
    const { rows } = this.overview(key, turns, row);
    return { turns, rows: this.hidden ? rows.filter((_, i) => (turns[i] as number) <= this.revealed) : rows };
  }

  /** Whether the pointer is on any of these states, or on their band. */
  isPointed({ grouping, from, to = from + 1 }: Places): boolean {
    const { pointed } = this;
    if (!pointed) return false;
    if (pointed.grouping === grouping) return pointed.from < to && from < (pointed.to ?? pointed.from + 1);
    if (pointed.grouping === 0 && grouping === undefined) return this.game.state(from).band === pointed.from;
    return grouping === 0 && pointed.grouping === undefined && this.game.state(pointed.from).band === from;
  }
}

export function roughly(shown: Shown): Shown {
  return shown.text.startsWith("<") ? shown : { ...shown, text: `≈${shown.decimal}` };
}

/** A long timeline opens on the turns where things happen, and widens to keep the current turn in sight. */
function eventfulTurns({ turns, lively }: Description, turn: number): number {
  let end = Math.max(lively, 12);
  while (end < turn) end *= 2;
  return turns <= Math.max(30, 2 * end) ? turns : end;
}
