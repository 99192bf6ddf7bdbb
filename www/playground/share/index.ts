// The Share dialog: where are you posting, what will it look like, and what to paste there.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { dataAddress, drawPicture, type Picture } from "../../export/picture";
import { Copier } from "../../figure/clipboard";
import { namesIn, replaceSettings, SETTINGS, type Settings } from "../../figure/settings";
import { pageAddress } from "../../figure/way-out";
import { choice, iconButton, typed } from "../../figure/widgets";
import { problemOf } from "../../games";
import { type Params, writeLink } from "../../link/format";
import { viewChips } from "../chrome";
import type { Context } from "../context";
import { Job } from "./job";
import { type Order, output } from "./outputs";
import { type Format, formatsFor, isLocal, PLATFORMS, type Platform } from "./platforms";
import { SHARE_WORDS, type ShareWords } from "./words";

export class ShareDialog {
  /** The figure to share, while the dialog is open. */
  #settings?: Settings;
  #platform: Platform = "link";
  #format?: Format;
  /** Where the author has published a copy of the playground, as typed. */
  #published = "";
  #fragments: Order["fragments"] = {};
  #picture?: Picture;
  /** The settings that the links and the picture are for. */
  #prepared?: Settings;
  #height = 0;
  #dialog?: HTMLDialogElement;
  readonly #preview = document.createElement("prob-dp");
  readonly #job: Job;
  readonly #copier: Copier;

  constructor(readonly page: { params(): Params; redraw(): void }) {
    this.#job = new Job(page.redraw);
    this.#copier = new Copier(page.redraw);
    new ResizeObserver(() => {
      this.#height = this.#preview.offsetHeight || this.#height;
      requestAnimationFrame(page.redraw);
    }).observe(this.#preview);
  }

  button({ settings, language }: Context): TemplateResult {
    const open = (): void => {
      // Views that are merely the page's default would make a figure several screens tall.
      const { views: known = {}, usualViews = [] } = problemOf(settings) ?? {};
      const views = namesIn(this.page.params().views ?? usualViews.join(" "))
        .filter((it) => Object.hasOwn(known, it))
        .join(" ");
      this.#settings = { ...settings, views, editable: undefined, lang: language, theme: settings.theme ?? "light" };
      this.#format = undefined;
      this.page.redraw();
      this.#dialog?.showModal();
    };
    return html`<button type="button" aria-haspopup="dialog" @click=${open}>${SHARE_WORDS[language].share}</button>`;
  }

  #change(changes: Settings): void {
    this.#settings = { ...this.#settings, ...changes };
    this.page.redraw();
  }

  #prepare(settings: Settings, { language }: Context): void {
    this.#prepared = settings;
    replaceSettings(this.#preview, settings);
    const ordered = Object.fromEntries(SETTINGS.map((name) => [name, settings[name]]));
    void Promise.all([writeLink(this.page.params()), writeLink(ordered)]).then(([page, figure]) => {
      if (this.#prepared === settings) this.#fragments = { page, figure };
      this.page.redraw();
    });
    this.#picture = undefined;
    void this.#job.start(async (pacing) => {
      const picture = await drawPicture({ settings, language }, pacing);
      if (this.#prepared === settings) this.#picture = picture;
    });
  }

  render(context: Context): TemplateResult {
    const keep = (element?: Element): void => {
      this.#dialog = element as HTMLDialogElement | undefined;
    };
    const closed = (): void => {
      this.#settings = this.#prepared = undefined;
      this.#job.cancel();
      this.page.redraw();
    };
    return html`<dialog class="share" aria-labelledby="share-title" ${ref(keep)} @close=${closed} @keydown=${(event: Event) => event.stopPropagation()}>
      ${this.#settings ? this.#content(this.#settings, context) : nothing}</dialog>`;
  }

  #content(settings: Settings, context: Context): TemplateResult {
    const { language, words, problem } = context;
    const say = SHARE_WORDS[language];
    if (this.#prepared !== settings) this.#prepare(settings, context);
    const here = pageAddress(location.href, location.href) ?? location.href;
    const home = publishedAddress(this.#published) ?? here;
    const formats = formatsFor(this.#platform, !isLocal(home));
    const format = formats.find((it) => it === this.#format) ?? (formats[0] as Format);
    const order: Order = {
      subject: { settings, language },
      platform: this.#platform,
      title: settings.caption || words[problem].name,
      home,
      say,
      fragments: this.#fragments,
      picture: this.#picture,
      // Room for the link back to the playground, which the preview leaves out.
      height: this.#height + 30,
      copy: (text) => void this.#copier.copy(text),
      run: (work) => void this.#job.start(work),
    };
    const choosePlatform = (platform: Platform): void => {
      [this.#platform, this.#format] = [platform, undefined];
      this.page.redraw();
    };
    const chooseFormat = (chosen: Format): void => {
      this.#format = chosen;
      this.page.redraw();
    };
    const names = <T extends string>(keys: T[], all: Record<T, string>): Record<T, string> =>
      Object.fromEntries(keys.map((it) => [it, all[it]])) as Record<T, string>;
    const still = format === "picture";
    return html`<div class="share-head"><h2 id="share-title">${say.where}</h2>${iconButton("close", words.close, () => this.#dialog?.close())}</div>
      ${choice(say.where, names(PLATFORMS, say.platforms), this.#platform, choosePlatform)}
      <div class="share-body">
        <div class="share-side">
          ${isLocal(here) ? this.#localNotice(say, isLocal(home)) : nothing}
          ${choice(say.format, names(formats, say.formats), format, chooseFormat)}
          <p class="note">${still && this.#platform === "velog" ? say.velog : say.hints[format]}</p>
          ${output(format, order)}${this.#job.render(context, say)}${this.#copier.render(words)}
        </div>
        <div class="share-side">
          ${format === "link" || format === "table" ? nothing : this.#options(settings, context, say, still)}
          <div class="preview" role="group" aria-label=${say.preview}>
            ${still ? (this.#picture ? html`<img src=${dataAddress(this.#picture)} alt=${this.#picture.alt}>` : nothing) : this.#preview}
          </div>
        </div>
      </div>`;
  }

  #options(settings: Settings, context: Context, say: ShareWords, still: boolean): TemplateResult {
    const flag = (label: string, name: "editable" | "autoplay" | "theme", on: string, off?: string): TemplateResult =>
      html`<label><input type="checkbox" .checked=${settings[name] === on} @change=${() => this.#change({ [name]: settings[name] === on ? off : on })}> ${label}</label>`;
    return html`<div class="share-options">
        <label class="caption">${say.caption} <input .value=${live(settings.caption ?? "")} @input=${(event: Event) => this.#change({ caption: typed(event) || undefined })}></label>
        ${flag(say.dark, "theme", "dark", "light")}${still ? nothing : [flag(say.editable, "editable", "1"), flag(say.autoplay, "autoplay", "1")]}
      </div>
      ${viewChips({ ...context, settings, change: (changes) => this.#change(changes) })}`;
  }

  #localNotice(say: ShareWords, stillLocal: boolean): TemplateResult {
    const setAddress = (event: Event): void => {
      this.#published = typed(event);
      this.page.redraw();
    };
    const wrong = this.#published !== "" && !publishedAddress(this.#published);
    return html`<div class="local">${stillLocal ? html`<p>${say.local}</p>` : nothing}
      <details><summary>${say.publish}</summary><ol>${say.steps.map((step) => html`<li>${step}</li>`)}</ol>
        <label>${say.published}<input inputmode="url" placeholder="https://name.github.io/probdp/" aria-invalid=${wrong} .value=${live(this.#published)} @input=${setAddress}></label>
        ${wrong ? html`<p role="alert">${say.badAddress}</p>` : nothing}
      </details></div>`;
  }
}

/** A folder's address needs its closing slash, or the script's address would be resolved beside it. */
function publishedAddress(text: string): string | undefined {
  const address = /^https?:\/\/\S+$/i.test(text.trim()) ? pageAddress(text.trim(), location.href) : undefined;
  return address && !/(\/|\.html?)$|\?/.test(address) ? `${address}/` : address;
}
