// What the dialog gives for each format.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Pacing } from "../../engine/slices";
import { gif } from "../../export/gif";
import type { Subject } from "../../export/offscreen";
import { openPen, penOf } from "../../export/pen";
import type { Picture } from "../../export/picture";
import { png } from "../../export/raster";
import { singleFile } from "../../export/single-file";
import {
  escapeHtml,
  frameSnippet,
  HUGO_TEMPLATE,
  hugoShortcode,
  linkedPicture,
  scriptSnippet,
  slideSnippet,
} from "../../export/snippets";
import { type TableFormat, writeTable } from "../../export/table";
import { writeSettings } from "../../state/settings";
import { download } from "../files";
import { isLocal } from "./home";
import type { Task } from "./jobs";
import { type Format, type Platform, takesMarkdown } from "./platforms";
import type { ShareWords } from "./words";

export interface Order {
  subject: Subject;
  platform: Platform;
  title: string;
  /** A saved file's name, without its extension. */
  fileName: string;
  /** The playground's address, without a fragment. */
  home: string;
  /** Fragments for the page as it stands and for the figure alone; absent for an input too long. */
  fragments: { page?: string; figure?: string };
  height: number;
  picture?: Picture;
  say: ShareWords;
  copy(text: string | Promise<string>): void;
  run(name: string, task: Task): void;
}

function copyable({ say, copy }: Order, label: string, text: string): TemplateResult {
  return html`<div class="copyable"><label>${label}<textarea readonly rows=${text.length > 110 ? 7 : 2} .value=${text}
    @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}></textarea></label>
    <button type="button" aria-label="${say.copy}: ${label}" @click=${() => copy(text)}>${say.copy}</button></div>`;
}

function saveButton(
  { fileName, run }: Order,
  label: string,
  extension: string,
  make: (pacing: Pacing) => Promise<Blob | string> | string,
): TemplateResult {
  const save: Task = async (pacing) => {
    const content = await make(pacing);
    const name = `${fileName}.${extension}`;
    pacing.signal?.throwIfAborted();
    download(name, content);
    return { name, bytes: new Blob([content]).size };
  };
  return html`<button type="button" class="primary" @click=${() => run(extension.toUpperCase(), save)}>${label}</button>`;
}

function pictures(order: Order): TemplateResult | typeof nothing {
  const { picture, subject, say, home, fragments, platform } = order;
  if (!picture) return nothing;
  const link = fragments.figure && !isLocal(home) ? `${home}#${fragments.figure}` : undefined;
  const linking = takesMarkdown(platform)
    ? copyable(order, say.markdown, linkedPicture(order.title, `${order.fileName}.png`, link))
    : link && copyable(order, say.pictureLink, link);
  return html`<p class="buttons">
      ${saveButton(order, say.save("PNG"), "png", () => png(picture))}
      ${saveButton(order, say.save("SVG"), "svg", () => picture.svg)}
      ${saveButton(order, say.save(say.gif), "gif", (pacing) => gif(subject, pacing))}
    </p>
    ${copyable(order, say.alt, picture.alt)}${linking}`;
}

function pen(order: Order, playground: string | undefined): TemplateResult {
  const { subject, title, say, run } = order;
  const open: Task = async () => void openPen(await penOf(subject, title, playground));
  return html`<p class="buttons"><button type="button" class="primary" @click=${() => run("CodePen", open)}>${say.openPen}</button></p>
    ${copyable(order, say.penInPost, "!codepen[USER/embed/PEN?default-tab=result]")}`;
}

function tables(order: Order): TemplateResult {
  const formats: [TableFormat, string][] = [
    ["csv", "CSV"],
    ["json", "JSON"],
    ["md", "Markdown"],
    ["tex", "LaTeX"],
  ];
  const line = ([format, name]: [TableFormat, string]): TemplateResult => {
    const write = (pacing: Pacing): Promise<string> => writeTable(order.subject, format, pacing);
    const copy: Task = async (pacing) => {
      const text = write(pacing);
      order.copy(text);
      await text;
      return undefined;
    };
    return html`<p class="buttons">${saveButton(order, order.say.save(name), format, write)}
      <button type="button" aria-label="${order.say.copy}: ${name}"
        @click=${() => order.run(name, copy)}>${order.say.copy}</button></p>`;
  };
  return html`<div class="tables">${formats.filter(([it]) => it === "md" || order.platform === "link").map(line)}</div>`;
}

export function output(format: Format, order: Order): unknown {
  const { subject, say, home, fragments, height, title } = order;
  const published = isLocal(home) ? undefined : home;
  const file = saveButton(order, say.save("HTML"), "html", () => singleFile(subject, title, published));
  if (format === "picture") return pictures(order);
  if (format === "table") return tables(order);
  if (format === "file") return html`<p class="buttons">${file}</p>`;
  if (!fragments.figure || !fragments.page)
    return html`<p class="notice" role="alert">${say.tooLong}</p><p class="buttons">${file}</p>`;
  const framed = `${home}#${fragments.figure}&embed=1`;
  switch (format) {
    case "link":
      return copyable(order, say.formats.link, `${home}#${fragments.page}`);
    case "address":
      return copyable(order, say.formats.address, framed);
    case "frame":
      return copyable(order, "HTML", frameSnippet(escapeHtml(framed), height, escapeHtml(title)));
    case "script":
      return copyable(order, "HTML", scriptSnippet(writeSettings(subject.state), home));
    case "slide":
      return [
        published ? nothing : html`<p>${say.besideTheDeck}</p>`,
        copyable(order, "HTML", slideSnippet(writeSettings(subject.state), published)),
      ];
    case "pen":
      return pen(order, published);
    case "hugo":
      return [
        copyable(order, say.hugoOnce, HUGO_TEMPLATE),
        copyable(order, say.hugoPost, hugoShortcode(framed, height)),
      ];
  }
}
