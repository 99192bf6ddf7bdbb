export type Format = "link" | "frame" | "script" | "slide" | "pen" | "hugo" | "address" | "picture" | "file" | "table";

/** What works where, best first. A table is Markdown, wherever it is for a platform. */
const FORMATS = {
  link: ["link", "picture", "file", "table"],
  tistory: ["frame", "script", "picture", "table"],
  velog: ["pen", "picture", "table"],
  naver: ["picture"],
  notion: ["address", "picture", "table"],
  github: ["picture", "table"],
  codeforces: ["picture"],
  medium: ["picture"],
  jekyll: ["frame", "script", "picture", "table"],
  hugo: ["hugo", "picture", "table"],
  mdx: ["script", "frame", "picture"],
  site: ["frame", "script", "picture", "file"],
  slides: ["slide", "picture"],
} satisfies Record<string, Format[]>;

export type Platform = keyof typeof FORMATS;
export const PLATFORMS = Object.keys(FORMATS) as Platform[];

/** Whether a snippet can do without a published copy. */
export function bringsItsScript(format: Format): boolean {
  return format === "slide" || format === "pen";
}

/** Whether the element stands in the post's own page, and so can see its colours. A frame sees only what the page declares. */
export function seesHost(format: Format): boolean {
  return format === "script" || format === "slide";
}

/** Where an address would be of no use to readers, what needs none comes first. */
export function formatsFor(platform: Platform, reachable: boolean): Format[] {
  const own: Format[] = FORMATS[platform];
  const needsAddress = (format: Format): boolean => !(bringsItsScript(format) || ["picture", "file"].includes(format));
  return reachable ? own : own.toSorted((a, b) => Number(needsAddress(a)) - Number(needsAddress(b)));
}

/** Whether the platform's editor takes Markdown for a linked picture. */
export function takesMarkdown(platform: Platform): boolean {
  return !["naver", "medium", "notion", "site", "slides"].includes(platform);
}
