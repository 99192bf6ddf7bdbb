// Text to paste into a post. Whatever a user wrote stays text in each, and the markup is HTML and JSX at once.
import { isOn, SETTINGS, type Settings } from "../state/settings";

function reference(character: string): string {
  return character === "&" ? "&amp;" : `&#${character.charCodeAt(0)};`;
}

/**
 * Braces too, which Liquid and Hugo would read as their own; line breaks, which end a Markdown block; and all but
 * single spaces, which a minifier would collapse.
 */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"'`{}]|[^\S ]|(?<=^|\s) | $/g, reference);
}

/** A backslash won't do for all: Liquid reads a brace whatever stands before it, and kramdown keeps one before & or ~. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/[\\`*_[\]<>|$]/g, "\\$&")
    .replace(/[{}&~]/g, reference)
    .replace(/\s+/g, " ");
}

/** The attributes that are no part of a figure's state. */
interface Placement {
  playground?: string;
  height?: number;
  /** Keeps reveal.js from taking a drag on the slider for a swipe. */
  "data-prevent-swipe"?: "";
}

export function elementMarkup(settings: Settings, placement: Placement = {}): string {
  const attribute = (name: string, value: string | number | undefined): string[] =>
    value === undefined ? [] : [`${name}="${escapeHtml(String(value))}"`];
  const attributes = SETTINGS.flatMap((name) => {
    const isFlag = name === "editable" || name === "autoplay";
    if (isFlag) return isOn(settings[name]) ? [name] : [];
    return attribute(name, settings[name]);
  });
  const placing = Object.entries(placement).flatMap(([name, value]) => attribute(name, value));
  return `<prob-dp ${[...attributes, ...placing].join(" ")}></prob-dp>`;
}

/** React runs a script that it renders only if the script is `async`. */
export function scriptTag(playground: string | undefined): string {
  const address = playground ? new URL("pkg/embed.js", playground).href : "pkg/embed.js";
  return `<script async src="${escapeHtml(address)}"></script>`;
}

/** The div keeps Markdown from wrapping the element in a paragraph, and gives JSX its one root. */
export function scriptSnippet(settings: Settings, playground: string): string {
  return `<div>${scriptTag(playground)}${elementMarkup(settings)}</div>`;
}

/** A slide of reveal.js is 700 px high, and this leaves room for a heading. */
export const SLIDE_HEIGHT = 600;

/** Without a `playground`, the script is the one in a pkg/ beside the deck. */
export function slideSnippet(settings: Settings, playground?: string): string {
  const element = elementMarkup(settings, { playground: "", height: SLIDE_HEIGHT, "data-prevent-swipe": "" });
  return `<section>${scriptTag(playground)}${element}</section>`;
}

/** React refuses a `style` that is a string. The frame is not lazy, since one that has not loaded prints blank. */
export function frameSnippet(link: string, height: number | string, title: string): string {
  return `<iframe src="${link}" title="${title}" width="100%" height="${height}" frameBorder="0" allow="clipboard-write"></iframe>`;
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
