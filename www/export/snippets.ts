// Text to paste into a post. Whatever a user wrote stays text in each.
import { isOn, SETTINGS, type Settings } from "../state/settings";

/** Braces too, which Jekyll and Hugo would read as their own, and line breaks, which end a Markdown block. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"'`{}\r\n]/g, (c) => (c === "&" ? "&amp;" : `&#${c.charCodeAt(0)};`));
}

export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>|&$~{}]/g, "\\$&").replace(/\s+/g, " ");
}

export function elementMarkup(settings: Settings, playground?: string): string {
  const attributes = SETTINGS.flatMap((name) => {
    const value = settings[name];
    if (name === "editable" || name === "autoplay") return isOn(value) ? [name] : [];
    return value === undefined ? [] : [`${name}="${escapeHtml(value)}"`];
  });
  return `<prob-dp ${[...attributes, ...(playground ? [`playground="${escapeHtml(playground)}"`] : [])].join(" ")}></prob-dp>`;
}

/** The div keeps Markdown from wrapping the element in a paragraph. */
export function scriptSnippet(settings: Settings, playground: string): string {
  return `<script src="${escapeHtml(new URL("pkg/embed.js", playground).href)}" defer></script>\n<div>${elementMarkup(settings)}</div>`;
}

export function frameSnippet(link: string, height: number | string, title: string): string {
  return `<iframe src="${link}" title="${title}" width="100%" height="${height}" style="border:0" loading="lazy" allow="clipboard-write"></iframe>`;
}

/** Hugo drops raw HTML by default, so the frame comes from a shortcode. */
export const HUGO_TEMPLATE = frameSnippet('{{ .Get "src" }}', '{{ .Get "height" }}', "probdp");

export function hugoShortcode(link: string, height: number): string {
  return `{{< probdp src="${link}" height="${height}" >}}`;
}

export function linkedPicture(alt: string, file: string, link: string | undefined): string {
  const image = `![${escapeMarkdown(alt)}](${file})`;
  return link ? `[${image}](${link.replace(/[()]/g, (c) => `%${c.charCodeAt(0).toString(16)}`)})` : image;
}
