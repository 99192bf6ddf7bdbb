// The playground: one figure, the page around it, and the address.
import { html, nothing, render } from "lit";
import { attempt, InputError } from "../engine/error";
import { isLoaded, load } from "../engine/load";
import { withSource } from "../engine/source";
import { Copier } from "../figure/clipboard";
import { figureOf } from "../figure/element";
import { paint, prefersDark, themeOf } from "../figure/palette";
import { applySettings, replaceSettings, SETTINGS, settingsOf } from "../figure/settings";
import { isProblem, type ProblemName, withDefaults } from "../games";
import type { Params } from "../link/format";
import { languageOf, WORDS } from "../words";
import { Address, type AddressNotice } from "./address";
import { CaseList } from "./cases";
import { CheckCard } from "./check";
import { examples, footer, header, rules, viewChips } from "./chrome";
import { type Context, type GameContext, isGame, PAGE_SETTINGS, type PageSettings } from "./context";
import { draft, keepDraft } from "./drafts";
import { EXAMPLES } from "./examples";
import { LessonCard } from "./lesson";
import { ModelEditor } from "./model/editor";
import { PasteBox } from "./paste";
import { handlePresentingKey, hideButton, presentButton, scaleFor } from "./present";
import { ShareDialog } from "./share";
import { PAGE_WORDS } from "./words";

/** The views that the page shows unless a link or the reader chooses others. */
function pageViews(problem: ProblemName, presenting: boolean): string {
  if (presenting)
    return `answer ${innerHeight >= 900 ? "timeline " : ""}bars ${problem === "model" ? "heat" : "diagram"}`;
  if (problem === "model") return "answer timeline bars heat grid diagram table";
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
  readonly #editor = new ModelEditor();
  readonly #cases = new CaseList();
  readonly #copier = new Copier(() => this.#draw());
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
    const figure = figureOf(this.#element);
    let told = "";
    // The editor's underline and the choice of views follow what the figure has found.
    figure.onDrawn = (): void => {
      const news = `${figure.error?.message} ${figure.scene?.idle}`;
      if (news !== told) queueMicrotask(() => this.#draw());
      told = news;
    };
    prefersDark.addEventListener("change", () => this.#draw());
    addEventListener("keydown", (event) => {
      const context = this.#context();
      if (isGame(context)) this.#lesson.handleKey(event, context);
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
      void (this.#problem === "model" ? this.#editor : this.#paste).openFile(file, this.#context());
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
    const named = withDefaults(params).problem;
    const problem = isProblem(named) ? named : "mukjjippa";
    const given = Object.fromEntries(Object.entries(params).filter(([, value]) => value !== undefined));
    const start =
      (problem === "model" ? params.model : params.input) === undefined ? EXAMPLES[problem][0]?.settings : {};
    this.#page = Object.fromEntries(PAGE_SETTINGS.map((name) => [name, params[name]]));
    figureOf(this.#element).player.pause();
    this.#usualViews = pageViews(problem, Boolean(params.present));
    const editable = params.present ? undefined : "";
    replaceSettings(this.#element, { views: this.#usualViews, ...start, ...given, problem, editable });
    const { input = "", sides } = params;
    const unreadable = (): boolean =>
      attempt(() => withSource({ problem, input, sides }, () => true)) instanceof InputError;
    if (problem !== "model" && input && input.length < 100_000 && isLoaded() && unreadable()) this.#paste.reveal();
  }

  #switchTo(problem: ProblemName): void {
    const { lang, theme, ...rest } = this.#params();
    keepDraft(`tab ${this.#problem}`, JSON.stringify(rest));
    this.#open({
      ...(JSON.parse(draft(`tab ${problem}`) ?? "{}") as Params),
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
    // Until the address is read there is no state to draw, and a click would act on none.
    if (!this.#element.hasAttribute("problem")) return;
    const context = this.#context();
    const { problem, settings, language, words, say } = context;
    const page = document.documentElement;
    if (page.lang !== language) page.lang = language;
    paint(page, themeOf(settings.theme));
    const scale = scaleFor(context.page);
    figureOf(this.#element).scale = scale;
    document.body.style.fontSize = `${14 * scale}px`;
    document.body.classList.toggle("presenting", Boolean(context.page.present));
    document.body.classList.toggle("carded", Boolean(context.page.lesson ?? context.page.check));
    figureOf(this.#element).sideBySide = Boolean(
      context.page.present && (context.page.lesson ?? settings.editable !== undefined),
    );
    const title = `${words[problem].name} · probdp: ${say.tagline}`;
    if (document.title !== title) document.title = title;
    const game = isLoaded() && isGame(context) ? context : undefined;
    this.#fillSlots(context, game);
    const sharing = context.page.present ? nothing : [game && this.#check.button(game), this.#share.button(context)];
    render(
      html`${header(context, (it) => this.#switchTo(it), [game && this.#lesson.button(game), sharing, presentButton(context)])}
        <main>${this.#notice ? html`<p class="notice" role="alert">${say.link[this.#notice]}</p>` : nothing}${this.#element}${this.#copier.render(words)}</main>
        ${footer(context)}${this.#share.render(context)}`,
      document.body,
    );
  }

  /** What the page puts inside the figure, around its fields and its views. */
  #fillSlots(context: Context, game: GameContext | undefined): void {
    const { error, scene } = figureOf(this.#element);
    const editing = context.problem === "model";
    const bringing = editing
      ? this.#editor.tools(context)
      : game && [this.#paste.render(game), this.#cases.render(game)];
    render(
      html`<div slot="card">${game && [this.#lesson.render(game), this.#check.render(game)]}</div>
        <div slot="above-fields">${rules(context)}${editing ? this.#editor.render(context, error) : nothing}</div>
        <div slot="below-fields">${bringing}${examples(context, this.#roomy.matches && !context.page.present)}</div>
        <div slot="below-views">${viewChips(context, scene?.idle, context.page.present ? nothing : hideButton(context))}</div>`,
      this.#element,
    );
  }
}
