export type Format = "link" | "frame" | "script" | "hugo" | "address" | "picture" | "file" | "table";

/** What works where, best first. */
const FORMATS = {
  link: ["link", "picture", "file", "table"],
  tistory: ["frame", "script"],
  jekyll: ["frame", "script"],
  site: ["frame", "script"],
  hugo: ["hugo"],
  notion: ["address"],
  velog: ["picture"],
  naver: ["picture"],
  medium: ["picture"],
  github: ["picture"],
  codeforces: ["picture"],
} satisfies Record<string, Format[]>;

export type Platform = keyof typeof FORMATS;
export const PLATFORMS = Object.keys(FORMATS) as Platform[];

/** Where an address would be of no use to readers, what needs none comes first. */
export function formatsFor(platform: Platform, reachable: boolean): Format[] {
  const own: Format[] = FORMATS[platform];
  const standalone: Format[] = ["picture", "file"];
  return [...new Set<Format>([...(reachable ? [...own, ...standalone] : [...standalone, ...own]), "table"])];
}

/** Whether the platform's editor takes Markdown for a linked picture. */
export function takesMarkdown(platform: Platform): boolean {
  return !["naver", "medium", "notion", "site"].includes(platform);
}

/** Whether only this machine, or its own network, can open the address. */
export function isLocal(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return (
    protocol === "file:" ||
    /^(127\.|10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)[\d.]+$|^(0\.0\.0\.0|\[::1\])$|(^|\.)(localhost|local)$/.test(
      hostname,
    )
  );
}
