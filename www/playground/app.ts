// The playground: one figure, the page around it, and the address.
import { html, nothing, render } from "lit";
import { attempt, InputError } from "../engine/error";
import { isLoaded, load } from "../engine/load";
import { withSource } from "../engine/source";
import { Copier } from "../figure/clipboard";
import { figureOf } from "../figure/element";
import { paint, prefersDark, themeOf } from "../figure/palette";
import { applySettings, replaceSettings, SETTINGS, type Settings, settingsOf } from "../figure/settings";
import { isProblem, type ProblemName } from "../games";
import type { Params } from "../link/format";
import { languageOf, WORDS } from "../words";
import { Address, type AddressNotice } from "./address";
import { CaseList } from "./cases";
import { CheckCard } from "./check";
import { examples, footer, header, rules, viewChips } from "./chrome";
import { type Context, PAGE_SETTINGS, type PageSettings } from "./context";
import { EXAMPLES } from "./examples";
import { LessonCard } from "./lesson";
import { PasteBox } from "./paste";
import { handlePresentingKey, hideButton, presentButton, scaleFor } from "./present";
import { ShareDialog } from "./share";
import { PAGE_WORDS } from "./words";

/** The views that the page shows unless a link or the reader chooses others. */
function pageViews(problem: ProblemName, presenting: boolean): string {
  if (presenting) return `answer ${innerHeight >= 900 ? "timeline " : ""}bars diagram`;
  return problem === "vampiros"
    ? "answer timeline bars heat diagram ending table"
    : "answer timeline bars diagram table";
}

export class App {
  readonly #element = document.createElement("prob-dp");
  readonly #address = new Address({
    params: () => this.#params(),
    open: (params) => this.#open(this.#lesson.arrive(params)),
    notify: (notice) => {
      this.#notice = notice;
      this.#draw();
    },
  });
  readonly #paste = new PasteBox();
  readonly #cases = new CaseList();
  readonly #copier = new Copier(() => this.#draw());
  /** What each problem was left with. */
  readonly #left: Partial<Record<ProblemName, Settings>> = {};
  readonly #roomy = matchMedia("(min-width: 1000px)");
  readonly #lesson = new LessonCard();
  readonly #check = new CheckCard();
  readonly #share = new ShareDialog({ params: () => this.#params(), redraw: () => this.#draw() });
  #page: PageSettings = {};
  #usualViews = "";
  #notice?: AddressNotice;

  async start(): Promise<void> {
    // If the module can't start, the figure says why.
    await load().catch(() => undefined);
    await this.#address.read();
    new MutationObserver((changes) => {
      if (changes.some(({ attributeName }) => attributeName === "input")) this.#paste.cancel();
      this.#address.changed();
      this.#draw();
    }).observe(this.#element, { attributeFilter: [...SETTINGS] });
    prefersDark.addEventListener("change", () => this.#draw());
    addEventListener("keydown", (event) => {
      this.#lesson.handleKey(event, this.#context());
      figureOf(this.#element).handleKey(event);
      handlePresentingKey(event, this.#context());
    });
    addEventListener("resize", () => this.#draw());
    document.addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement && this.#page.present) this.#context().changePage({ present: undefined });
    });
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      void this.#paste.openFile(file, this.#context());
    });
  }

  get #problem(): ProblemName {
    const problem = this.#element.getAttribute("problem") ?? undefined;
    return isProblem(problem) ? problem : "mukjjippa";
  }

  #params(): Params {
    const { editable: _, views, ...settings } = settingsOf(this.#element);
    return { ...settings, views: views === this.#usualViews ? undefined : views, ...this.#page };
  }

  #open(params: Params): void {
    const problem = isProblem(params.problem) ? params.problem : "mukjjippa";
    const given = Object.fromEntries(Object.entries(params).filter(([, value]) => value !== undefined));
    const start = params.input === undefined ? EXAMPLES[problem][0]?.settings : {};
    this.#page = Object.fromEntries(PAGE_SETTINGS.map((name) => [name, params[name]]));
    figureOf(this.#element).player.pause();
    this.#usualViews = pageViews(problem, Boolean(params.present));
    const editable = params.present ? undefined : "";
    replaceSettings(this.#element, { views: this.#usualViews, ...start, ...given, problem, editable });
    const { input = "", sides } = params;
    const unreadable = (): boolean =>
      attempt(() => withSource({ problem, input, sides }, () => true)) instanceof InputError;
    if (input && input.length < 100_000 && isLoaded() && unreadable()) this.#paste.reveal();
  }

  #switchTo(problem: ProblemName): void {
    const { lang, theme, ...rest } = this.#params();
    this.#left[this.#problem] = rest;
    this.#open({
      ...this.#left[problem],
      problem,
      lang,
      theme,
      lesson: undefined,
      check: this.#page.check,
      present: this.#page.present,
    });
  }

  #context(): Context {
    const settings = settingsOf(this.#element);
    const language = languageOf(settings.lang ?? navigator.language);
    const { problem, views, lang, theme } = settings;
    return {
      problem: this.#problem,
      settings,
      language,
      words: WORDS[language],
      say: PAGE_WORDS[language],
      change: (changes) => applySettings(this.#element, changes),
      load: (own) => this.#open({ ...this.#page, problem, views, lang, theme, ...own }),
      page: this.#page,
      changePage: (changes) => {
        if ("present" in changes) this.#open({ ...this.#params(), ...changes });
        else this.#page = { ...this.#page, ...changes };
        this.#address.changed();
        this.#draw();
      },
      copy: (text) => void this.#copier.copy(text),
      redraw: () => this.#draw(),
    };
  }

  #draw(): void {
    const context = this.#context();
    const { problem, settings, language, words, say } = context;
    const page = document.documentElement;
    if (page.lang !== language) page.lang = language;
    paint(page, themeOf(settings.theme));
    const scale = scaleFor(Boolean(context.page.present));
    figureOf(this.#element).scale = scale;
    document.body.style.fontSize = `${14 * scale}px`;
    document.body.classList.toggle("presenting", Boolean(context.page.present));
    document.body.classList.toggle("carded", Boolean(context.page.lesson ?? context.page.check));
    figureOf(this.#element).cardBeside = Boolean(context.page.present && context.page.lesson);
    const title = `${words[problem].name} · probdp: ${say.tagline}`;
    if (document.title !== title) document.title = title;
    const inputs = isLoaded()
      ? [this.#paste.render(context), this.#cases.render(context), examples(context, this.#roomy.matches)]
      : nothing;
    render(
      html`<div slot="card">${isLoaded() ? [this.#lesson.render(context), this.#check.render(context)] : nothing}</div><div slot="above-fields">${rules(context)}</div><div slot="below-fields">${inputs}</div><div slot="below-views">${viewChips(context, context.page.present ? nothing : hideButton(context))}</div>`,
      this.#element,
    );
    render(
      html`${header(context, (it) => this.#switchTo(it), [this.#lesson.button(context), context.page.present ? nothing : [this.#check.button(context), this.#share.button(context)], presentButton(context)])}
        <main>${this.#notice ? html`<p class="notice" role="alert">${say.link[this.#notice]}</p>` : nothing}${this.#element}${this.#copier.render(words)}</main>
        ${footer(context)}${this.#share.render(context)}`,
      document.body,
    );
  }
}
