// "Check my DP": a card that takes what a student's program printed, and says where it goes wrong.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { isOn, wholeNumber } from "../../figure/settings";
import { choice, iconButton } from "../../figure/widgets";
import type { GameContext } from "../context";
import { checkInput, checkTests, type Difference, testCase, type Verdict } from "./engine";
import { inputHandouts, testHandouts } from "./handouts";
import { OutputBox } from "./output";
import { type Leads, verdictView } from "./verdict";
import { CHECK_WORDS } from "./words";

/** What the program was run on. It is the value of the link's `check`. */
type Mode = "tests" | "input";

const USUAL_TURNS = 1000;

export class CheckCard {
  /** One for each problem and mode, so that looking elsewhere loses nothing. */
  readonly #boxes: Record<string, OutputBox> = {};
  /** The latest. A verdict is kept between drawings, and its buttons must not act on old settings. */
  #context?: GameContext;

  button({ page, language, changePage }: GameContext): TemplateResult {
    const open = isOn(page.check);
    return html`<button type="button" id="check-button" aria-pressed=${open}
      @click=${() => changePage(open ? { check: undefined } : { check: "tests", lesson: undefined })}>${CHECK_WORDS[language].button}</button>`;
  }

  render(context: GameContext): TemplateResult | typeof nothing {
    const { page, problem, settings, language, changePage } = context;
    if (!isOn(page.check)) return nothing;
    const words = CHECK_WORDS[language];
    const mode: Mode = page.check === "input" ? "input" : "tests";
    const name = `${problem} ${mode}`;
    this.#boxes[name] ??= new OutputBox(name);
    const box = this.#boxes[name];
    const close = (): void => {
      changePage({ check: undefined });
      document.getElementById("check-button")?.focus();
    };
    const verdict = (): TemplateResult | typeof nothing => {
      if (!box.settled.trim()) return nothing;
      const outcome = mode === "tests" ? checkTests(problem, box.settled) : checkInput(problem, settings, box.settled);
      return verdictView(outcome, context, this.#leads(mode, context));
    };
    const checked = mode === "input" ? [settings.input, settings.case, settings.sides, settings.modulus] : [];
    this.#context = context;
    return html`<section class="card check" aria-labelledby="check-title">
      <div class="top"><h2 id="check-title">${words.title}</h2>
        ${choice<Mode>(words.modeLabel, words.modes, mode, (check) => changePage({ check }))}${iconButton("close", context.words.close, close)}</div>
      <div class="steps">${mode === "tests" ? testHandouts(context) : inputHandouts(context)}
        ${keyed(name, box.render(context, words.paste[mode], words.hints[mode][problem]))}</div>
      <div aria-live="polite">${guard([name, language, box.settled, ...checked], verdict)}</div>
    </section>`;
  }

  #leads(mode: Mode, { problem, language, changePage }: GameContext): Leads {
    const words = CHECK_WORDS[language];
    return {
      open: (difference, verdict) => this.#context && show(difference, verdict, mode, this.#context),
      toTests: mode === "input" ? () => changePage({ check: "tests" }) : undefined,
      caseName: (which) =>
        mode === "tests" && problem === "vampiros" ? testCase(problem, which) : words.inputNumber(which),
    };
  }
}

function show(
  { cell, case: which = 1, number }: Difference,
  { reading }: Verdict,
  mode: Mode,
  context: GameContext,
): void {
  const { problem, settings, change, load, changePage } = context;
  if (cell) {
    const [turn, state] = cell;
    const pastTheEnd = problem === "vampiros" && turn > (wholeNumber(settings.turns) ?? USUAL_TURNS);
    if (pastTheEnd) change({ turns: String(turn) });
    const form = reading?.editorial ? "editorial" : undefined;
    change({ turn: String(turn), state: String(state), number, form, range: undefined });
    // On a phone the figure is below the card, out of sight.
    document.querySelector(".check .verdict")?.scrollIntoView();
    return;
  }
  if (mode === "input") {
    change({ case: String(which), range: undefined, state: undefined });
    return;
  }
  load({ input: testCase(problem, which), number });
  changePage({ check: "input" });
}
