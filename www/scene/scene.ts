// Everything that one drawing of a figure can know.

import type { CellName, Description, NumberSystem, Places, TableOutline } from "../engine/contract";
import type { InputError, Language } from "../engine/error";
import type { Facts } from "../engine/run";
import { type Display, type FigureState, type Input, type Theme, USUAL_MODULUS } from "../state/figure";
import { clamp } from "../state/numbers";
import { WORDS, type Words } from "../words";
import type { Fill } from "./backward";
import type { Game, Problem } from "./game";
import { awaitsRules, type Lineup, lineupOf } from "./lineup";
import type { Loader } from "./loader";
import type { Target } from "./marks";
import { Numbers } from "./numbers";
import { PALETTES, type Palette } from "./palette";
import { withOpening, withStateFound } from "./resolve";
import { States } from "./states";
import { tableOnShow } from "./tables";
import { type Turns, turnsOf } from "./turns";
import type { Spot } from "./view";
import type { Work } from "./work";

export interface Scene extends Turns {
  problem: Problem;
  /** The input that is drawn. */
  input: Input;
  /** Whether that is an earlier one, because the current one is wrong or still being read. */
  stale: boolean;
  /** With what the figure opens on filled in, and a state's name looked up. */
  display: Display;
  facts: Facts;
  about: Description;
  game: Game;
  states: States;
  numbers: Numbers;
  lineup: Lineup;
  /** Whether a model has rules that are yet to be solved, and have not been refused. */
  isSolving: boolean;
  /** Why there is no timeline to draw, if there is none. */
  tooLarge?: InputError;
  language: Language;
  words: Words;
  palette: Palette;
  number: NumberSystem;
  /** Whether the table has the editorial's form. */
  editorial: boolean;
  seed: number;
  /** The state whose cell is being explained. */
  selected?: number;
  /** The state whose value is being explained. There is then no selected one. */
  examined?: number;
  /** Set where the values show a model's tables, and not its states. */
  table?: TableOutline;
  /** The cell of a table that is being explained. There is then no selected or examined state. */
  cell?: CellName;
  /** Set while a student works a cell out: that cell, and those that they have picked as its sources. The true ones are not marked. */
  guess?: { spot?: Spot; picked: Spot[] };
  /** Set where the control fills the values in. */
  fill?: Fill;
  pointer?: Target;
  /** The states under the pointer. */
  pointed?: Places;
  /** The name of the target under the pointer. */
  pointedName?: string;
  /** Keeps something large that is derived from the run. */
  keep<T>(key: string, create: () => T): T;
}

export interface Surroundings {
  language: Language;
  theme: Theme;
  pointer?: Target;
}

/** There is no scene until some input has been read. */
export function sceneOf(
  problem: Problem,
  state: FigureState,
  loader: Loader,
  work: Work,
  around: Surroundings,
): Scene | undefined {
  const { answers, fresh } = loader;
  if (!answers) return undefined;
  const { run: facts, input, transcript } = answers;
  const { about } = facts;
  const opened = withOpening(problem, facts, state.display);
  const words = WORDS[around.language];
  const game = problem.present({ facts, words, display: opened, model: input.model, transcript });
  const display = withStateFound(facts, game, opened);
  const numbers = new Numbers(answers, work, display.number, state.reveal);
  const hasStates = about.states > 0;
  const unsolved = awaitsRules(problem, facts, display) ? loader.rulesRefusal : undefined;
  const limit = hasStates ? numbers.limit(turnsOf(about, display, numbers.revealed).reach.to) : undefined;
  const selected = display.selected !== undefined && display.selected < about.states ? display.selected : undefined;
  const table = tableOnShow(facts, display);
  const picked = about.hasTables ? display.cell : undefined;
  const lineup = lineupOf(problem, facts, display, {
    rules: hasStates || (facts.outline.hasRules && !unsolved),
    timeline: !limit,
    states: !hasStates || !numbers.limit(0),
    selection: (selected !== undefined && !limit) || picked !== undefined,
  });
  const asksWhy = lineup.asked.includes("explain");
  const explainsTable = table && asksWhy && selected === undefined;
  const cell = picked ?? (explainsTable ? numbers.filling()?.lastRead : undefined);
  const isBackward =
    !table && lineup.drawable.includes("values") && !(display.explainsChance && selected !== undefined);
  const usual =
    asksWhy && hasStates && !cell && !explainsTable ? (isBackward ? about.start : game.featured) : undefined;
  const explained = selected ?? usual;
  const tooLarge = unsolved ?? (lineup.asked.some((name) => lineup.idle.includes(name)) || !table ? limit : undefined);
  return {
    // Values are filled in from the last turn, so what is revealed doesn't bound the turn then.
    ...turnsOf(about, display, lineup.fills ? Infinity : numbers.revealed),
    fill: lineup.fills
      ? fillOf(table ? numbers.fillingSteps() : stepsOfStates(about, numbers), display, numbers)
      : undefined,
    table,
    cell,
    problem,
    input,
    stale: !fresh,
    display,
    facts,
    about,
    game,
    states: new States(game, about.start),
    numbers,
    lineup,
    isSolving: !hasStates && facts.outline.hasRules && !loader.rulesRefusal,
    tooLarge,
    language: around.language,
    words,
    palette: PALETTES[around.theme],
    number: display.number,
    editorial: game.winning !== undefined && display.form === "editorial",
    seed: (display.seed ?? 1) % 2 ** 32,
    selected: isBackward ? undefined : explained,
    examined: isBackward ? explained : undefined,
    pointer: around.pointer,
    pointed: around.pointer?.places,
    pointedName: around.pointer?.name,
    keep: (key, create) => answers.keep(key, create),
  };
}

type Steps = Pick<Fill, "steps" | "answerStep">;

function stepsOfStates({ finite, turns, start }: Description, numbers: Numbers): Steps {
  const steps = finite ? turns : numbers.stage(0, numbers.stateOfStep(2 ** 32 - 1) ?? start).step;
  return { steps, answerStep: numbers.stage(0, start).step };
}

function fillOf({ steps, answerStep }: Steps, display: Display, numbers: Numbers): Fill {
  const shown = numbers.hidden ? clamp(answerStep - 1, 0, Math.min(steps, numbers.revealedSteps)) : steps;
  return { steps, shown, answerStep, done: Math.min(display.fill ?? steps, shown) };
}

/** The input, in a line or two. */
export function summaryOf({ keep, language, game, about }: Scene): string {
  const modulus = about.modulus === USUAL_MODULUS ? "" : `mod ${about.modulus}`;
  return [keep(`summary ${language}`, game.summary), modulus].filter(Boolean).join(" · ");
}

/** Why views that were asked for are not there. */
export function absences(scene: Scene): string[] {
  const { problem, lineup, tooLarge, about, words } = scene;
  if (tooLarge) return [];
  const isMissed = (name: string): boolean => name !== "statement" && lineup.idle.includes(name);
  if (about.states === 0)
    return lineup.asked.some(isMissed) && !scene.facts.outline.hasRules ? [words.tables.noRules] : [];
  return lineup.asked.flatMap((name) => (lineup.idle.includes(name) && problem.views[name]?.whyIdle?.(scene)) || []);
}

export function unknownState({ words, game, about }: Scene, name: string): string {
  return words.unknownState(name.slice(0, 80), about.states > 0 ? game.settingOf(about.start) : undefined);
}

/** What an export says of itself. A caption takes the title's place, which then goes with the input. */
export function headingOf(scene: Scene): [title: string, input: string] {
  const {
    display: { caption },
    game,
  } = scene;
  return [caption?.slice(0, 1000) || game.title, [caption && game.title, summaryOf(scene)].filter(Boolean).join(" · ")];
}
