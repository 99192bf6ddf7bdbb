// The Share dialog: where are you posting, what will it look like, and what to paste there.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Subject } from "../../export/offscreen";
import { dataAddress, drawPicture, type Picture } from "../../export/picture";
import { PROBLEMS } from "../../games";
import { pageAddress } from "../../link/address";
import { type Params, sameParams, writeLink } from "../../link/format";
import type { Scene } from "../../scene/scene";
import { writeSettings } from "../../state/settings";
import { Copier } from "../../ui/clipboard";
import { choice, dropdown } from "../../ui/widgets";
import type { Context } from "../context";
import { dialogHead, modal } from "../dialog";
import { fileNameOf } from "../files";
import type { Preview, ShareOptions } from "../state/page";
import { sharedFigure } from "../state/preview";
import { paramsOf } from "../state/travel";
import { isLocal, readPublished } from "./home";
import { Jobs } from "./jobs";
import { figureOptions, publishing } from "./options";
import { type Order, output } from "./outputs";
import { bringsItsScript, type Format, formatsFor, PLATFORMS, type Platform } from "./platforms";
import { LivePreview } from "./preview";
import { SHARE_WORDS, type ShareWords } from "./words";

function named<T extends string>(keys: T[], all: Record<T, string>): Record<T, string> {
  return Object.fromEntries(keys.map((it) => [it, all[it]])) as Record<T, string>;
}

/** A link opens the page with its own views and looks, and with the preview's input, turn and numbers. */
function pageParams({ state, figure: page }: Context, { figure }: Preview): Params {
  return paramsOf(state, { ...figure, display: { ...figure.display, views: page.display.views } });
}

export class ShareDialog {
  #fragments: Order["fragments"] = {};
  #picture?: Picture;
  /** The settings that the links and the picture are for. */
  #prepared?: Params;
  readonly #live: LivePreview;
  readonly #jobs: Jobs;
  readonly #copier: Copier;

  constructor(readonly redraw: () => void) {
    this.#jobs = new Jobs(redraw);
    this.#copier = new Copier(redraw);
    this.#live = new LivePreview(redraw);
  }

  button({ language, dispatch }: Context): TemplateResult {
    const open = (): void => dispatch({ type: "openShare" });
    return html`<button type="button" aria-haspopup="dialog" @click=${open}>${SHARE_WORDS[language].share}</button>`;
  }

  /** `page` is the scene behind the dialog. The preview can't edit a model's text, and so shares its title and its views. */
  render(context: Context, page: Scene | undefined): TemplateResult {
    const { preview } = context.state;
    if (!preview) {
      this.#prepared = undefined;
      this.#jobs.cancelAll();
    }
    return modal("share", preview && this.#content(preview, context, page), context);
  }

  /** Makes the links and the picture again if the figure has changed. */
  #prepare(subject: Subject, page: Params, say: ShareWords): void {
    const settings: Params = writeSettings(subject.state);
    if (this.#prepared && sameParams(settings, this.#prepared)) return;
    this.#prepared = settings;
    void Promise.all([writeLink(page), writeLink(settings)]).then(([whole, figure]) => {
      if (this.#prepared === settings) this.#fragments = { page: whole, figure };
      this.redraw();
    });
    this.#picture = undefined;
    void this.#jobs.start(say.preview, async (pacing) => {
      const picture = await drawPicture(subject, pacing);
      if (this.#prepared === settings) this.#picture = picture;
      return undefined;
    });
  }

  #content(preview: Preview, context: Context, page: Scene | undefined): TemplateResult {
    const { state, language, words, problem, dispatch } = context;
    const { platform, published } = state.share;
    const say = SHARE_WORDS[language];
    const home = readPublished(published).address ?? pageAddress(location.href, location.href) ?? location.href;
    const formats = formatsFor(platform, !isLocal(home));
    const format = formats.find((it) => it === state.share.format) ?? (formats[0] as Format);
    const figure = sharedFigure(state, preview, format, language);
    const subject = { problem: PROBLEMS[problem], state: figure, language };
    this.#live.show(figure, preview, format, (action) => dispatch({ type: "preview", action }));
    this.#prepare(subject, pageParams(context, preview), say);
    const own = problem === "model" ? page?.facts.outline.title || undefined : undefined;
    const order: Order = {
      subject,
      platform,
      title: figure.display.caption ?? own ?? words[problem].name,
      fileName: fileNameOf(own, problem),
      home,
      say,
      fragments: this.#fragments,
      picture: this.#picture,
      // Room for the link back to the playground, which the preview leaves out.
      height: this.#live.height + 30,
      copy: (text) => void this.#copier.copy(text),
      run: (name, work) => void this.#jobs.start(name, work),
    };
    const set = (options: Partial<ShareOptions>): void => dispatch({ type: "setShare", options });
    // Someone who only wants a link to a public page has no copy to name.
    const asksForAddress = isLocal(home) || published !== "" || platform !== "link";
    const still = format === "picture";
    const picture = this.#picture && html`<img src=${dataAddress(this.#picture)} alt=${this.#picture.alt}>`;
    const platforms = PLATFORMS.map((it): [string, string] => [it, say.platforms[it]]);
    const choosePlatform = (it: string): void => set({ platform: it as Platform, format: undefined });
    return html`${dialogHead("share", say.where, context, dropdown(platforms, platform, choosePlatform, say.where))}
      <div class="share-body">
        <div class="share-side">
          ${asksForAddress ? publishing(context, say, isLocal(home) && !bringsItsScript(format)) : nothing}
          ${formats.length > 1 ? choice(say.format, named(formats, say.formats), format, (it) => set({ format: it })) : nothing}
          <p class="note">${say.platformHints[platform]?.[format] ?? say.hints[format]}</p>
          ${output(format, order)}${this.#jobs.render(context, say)}${this.#copier.render(words)}
        </div>
        <div class="share-side">
          ${format === "link" || format === "table" ? nothing : figureOptions(figure, context, say, still, page?.lineup.idle)}
          ${!still && this.#live.overflows ? html`<p class="notice" role="alert">${say.overflows}</p>` : nothing}
          <div class="preview" role="group" aria-label=${say.preview}>${still ? picture : this.#live.box}</div>
        </div>
      </div>`;
  }
}
