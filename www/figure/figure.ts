// One figure: from its element's attributes to what is on screen.
import { html, nothing, render, type TemplateResult } from "lit";
import { describe, type InputError, type Language } from "../engine/error";
import { isLoaded, type LoadFailure, load, whyNotLoaded } from "../engine/load";
import type { Quantity } from "../engine/run";
import { breathe, finish } from "../engine/slices";
import { problemOf, withDefaults } from "../games";
import { WORDS } from "../words";
import { Copier } from "./clipboard";
import { controls, handleKey } from "./controls";
import type { Fields, Problem } from "./game";
import { Loader } from "./loader";
import { paint, themeOf } from "./palette";
import { arrange, drawer, panels } from "./panels";
import { Player } from "./player";
import { Scene } from "./scene";
import { applySettings, clamp, isOn, type Settings, settingsOf } from "./settings";
import { languageAround } from "./surroundings";
import type { Actions, Target } from "./view";
import { pageAddress, WayOut } from "./way-out";
import { Work } from "./work";

/** The inputs stand beside the plots where that leaves the plots this much. In CSS pixels at scale 1. */
const [PLOTS, USUAL_INPUTS, GUTTER] = [584, 324, 32];
const INPUTS = ["model", "input", "case", "sides", "turns", "modulus"] as const;

export class Figure {
  /** The last drawing's scene. */
  scene?: Scene;
  /** On a projector, the inputs or the playground's card stand beside the plots even where that is tight. */
  sideBySide = false;
  /** Called after each drawing. */
  onDrawn?: () => void;
  readonly #actions: Actions = {
    change: (changes) => this.change(changes),
    seek: (turn) => this.seek(turn),
    select: (turn, state) => {
      // The explanation gives the value, and may open right under the pointer.
      this.#point(undefined);
      this.seek(turn);
      this.change({ state: String(state) });
    },
    point: (target, event) => this.#point(target, event),
    copy: (quantity) => this.#copy(quantity),
    redraw: () => this.redraw(),
    paging: { columns: 0 },
  };
  readonly player = new Player({
    readyScene: () => (this.#visible && !this.#work.busy ? this.scene : undefined),
    show: (turn) => this.change({ turn: String(turn) }),
    redraw: () => this.redraw(),
  });
  /** Enlarges type and marks together, for a projector, or shrinks them to fit a frame. */
  #scale = 1;
  readonly #work = new Work();
  readonly #loader = new Loader();
  readonly #copier = new Copier(() => this.redraw());
  readonly #wayOut = new WayOut(() => this.redraw());
  #fields?: { of: Problem; fields: Fields };
  #pointer?: { target: Target; x: number; y: number };
  #failure?: LoadFailure;
  #visible = false;
  #due = false;
  /** Counts drawings, so that slices of work stop once their drawing is out of date. */
  #drawings = 0;

  constructor(
    readonly element: HTMLElement,
    readonly root: HTMLElement,
    /** The playground's address, unless the element names another. */
    readonly playground = "",
  ) {
    root.addEventListener("keydown", (event) => this.handleKey(event));
  }

  get error(): InputError | undefined {
    return this.#loader.error ?? this.scene?.refusals[0];
  }

  set visible(visible: boolean) {
    this.#visible = visible;
    if (!visible) this.player.sleep();
    else if (isLoaded()) this.redraw();
    else void this.#start();
  }

  set scale(scale: number) {
    if (scale === this.#scale) return;
    this.#scale = scale;
    this.draw();
  }

  async #start(): Promise<void> {
    await load().catch(async () => {
      this.#failure = await whyNotLoaded();
    });
    this.redraw();
  }

  release(): void {
    this.visible = false;
    this.#loader.free();
    this.scene = undefined;
  }

  handleKey(event: KeyboardEvent): void {
    if (this.scene) handleKey(event, this.scene, this.#actions, this.player);
  }

  /** A change by the reader or by playback, which the page is told of. */
  change(changes: Settings): void {
    const before = settingsOf(this.element);
    applySettings(this.element, changes);
    const now = settingsOf(this.element);
    const tell = (type: string, detail: object): boolean =>
      this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
    if (INPUTS.some((name) => before[name] !== now[name])) tell("inputchange", { input: withDefaults(now).input });
    if (before.turn !== now.turn) tell("turnchange", { turn: Number(now.turn ?? 0) });
  }

  seek(turn: number): void {
    if (!this.scene) return;
    this.player.pause();
    const { reach, revealed } = this.scene;
    this.change({ turn: String(Math.min(clamp(turn, reach.from, reach.to), revealed)) });
  }

  #point(target: Target | undefined, event?: PointerEvent): void {
    if (!target && !this.#pointer) return;
    const frame = this.root.getBoundingClientRect();
    this.#pointer = target && event && { target, x: event.clientX - frame.left, y: event.clientY - frame.top };
    this.redraw();
  }

  #copy(quantity: Quantity): void {
    const [run, number] = [this.#loader.answers?.run, this.scene?.number];
    if (run && number) void this.#copier.copy(finish(() => run.value(quantity, number, true)).text);
  }

  redraw(): void {
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => this.#due && this.draw());
  }

  draw(): void {
    this.#due = false;
    if (!this.#visible || !(isLoaded() || this.#failure)) return;
    const settings = withDefaults(settingsOf(this.element));
    const language = languageAround(this.element);
    paint(this.root, themeOf(settings.theme));
    // Setting this again, even to the same value, has every style computed afresh.
    if (this.root.lang !== language) this.root.lang = language;
    this.root.style.fontSize = `${14 * this.#scale}px`;
    this.#work.begin();
    render(
      this.#failure
        ? html`<p role="alert">${WORDS[language].load[this.#failure]}</p>`
        : this.#content(settings, language),
      this.root,
    );
    this.#placeTip();
    this.player.wake();
    this.onDrawn?.();
    void this.#keepWorking(++this.#drawings);
  }

  /** Draws again when something is ready, and now and then meanwhile, for the partial picture. */
  async #keepWorking(drawing: number): Promise<void> {
    const next = performance.now() + 120;
    while (this.#work.busy) {
      await breathe();
      if (drawing !== this.#drawings || !this.#visible) return;
      if (this.#due || this.#work.resume() || performance.now() > next) break;
    }
    if (!this.#work.busy) return;
    await breathe();
    if (drawing === this.#drawings) this.draw();
  }

  #content(settings: Settings, language: Language): TemplateResult {
    const [words, problem, loader] = [WORDS[language], problemOf(settings), this.#loader];
    loader.update(settings, this.#work);
    const around = { settings, language, theme: themeOf(settings.theme), pointed: this.#pointer?.target.places };
    const scene = problem && loader.answers && new Scene(problem, loader.answers, this.#work, around);
    this.scene = scene;
    const editable = isOn(settings.editable) && problem;
    const { paddingLeft } = getComputedStyle(this.root);
    const room = Math.max(240, (this.root.clientWidth - 2 * Number.parseFloat(paddingLeft)) / this.#scale);
    const side = (editable && problem.inputsWidth) || USUAL_INPUTS;
    const wide = this.sideBySide ? room >= side + PLOTS * 0.8 : Boolean(editable) && room >= side + GUTTER + PLOTS;
    this.root.style.setProperty("--side", `${side / 14}em`);
    const views =
      problem && scene && this.#views(problem, scene, Math.floor(wide ? room - side - GUTTER : room), language);
    const tip = scene && this.#pointer?.target.tip(scene);
    const alert = html`${loader.error ? html`<p role="alert">${describe(loader.error, language)}</p>` : nothing}`;
    if (editable && this.#fields?.of !== problem) this.#fields = { of: problem, fields: problem.createFields() };
    const fields =
      editable &&
      this.#fields?.fields.render({
        settings,
        words,
        alert,
        error: loader.error,
        scene: loader.fresh ? scene : undefined,
        change: (changes) => this.change(changes),
        redraw: () => this.redraw(),
      });
    return html`<div class="layout ${wide ? "wide" : ""} ${room < 520 ? "narrow" : ""}">
        <slot name="card"></slot>
        ${fields ? html`<div class="inputs" role="group" aria-label=${words.inputs}><slot name="above-fields"></slot>${fields}<slot name="below-fields"></slot></div>` : alert}
        <div class="views ${loader.error ? "stale" : ""}" ?inert=${loader.error !== undefined} aria-busy=${this.#work.busy}>
          ${this.#work.busy ? html`<progress aria-label=${words.working} .value=${this.#work.progress}></progress>` : nothing}
          ${scene && !editable ? html`<p class="summary"><b>${scene.game.title}</b> ${scene.summary}</p>` : nothing}${views}${this.#copier.render(words)}<slot name="below-views"></slot>
        </div>
      </div>
      ${this.#wayOut.render(pageAddress(this.element.getAttribute("playground") ?? this.playground, document.baseURI), { ...settings, lang: language }, words)}
      ${settings.caption ? html`<figcaption>${settings.caption}</figcaption>` : nothing}
      ${tip ? html`<div class="tip" role="tooltip">${tip}</div>` : nothing}`;
  }

  #views(problem: Problem, scene: Scene, width: number, language: Language): TemplateResult {
    const unknown = scene.views.find((name) => !Object.hasOwn(problem.views, name));
    const rows = arrange(problem, scene.drawable, width);
    const drawn = panels(rows, scene, this.#actions, () => controls(scene, this.#actions, this.player));
    const opened = drawer(arrange(problem, scene.opened, width), scene, this.#actions);
    const refusal = scene.tooLarge ?? scene.refusals[0];
    const notice = unknown
      ? scene.words.unknownView(unknown, Object.keys(problem.views).join(", "))
      : refusal && describe(refusal, language);
    return html`${notice ? html`<p class="notice" role="alert">${notice}</p>` : nothing}${drawn}${opened}`;
  }

  #placeTip(): void {
    const tip = this.root.querySelector<HTMLElement>(".tip");
    if (!tip || !this.#pointer) return;
    const { x, y } = this.#pointer;
    const above = y - tip.offsetHeight - 12;
    tip.style.left = `${clamp(x - tip.offsetWidth / 2, 0, this.root.clientWidth - tip.offsetWidth)}px`;
    tip.style.top = `${above < 0 ? y + 20 : above}px`;
  }
}
