import { count } from "../../words/count";

export const en = {
  tagline: "probability DP, turn by turn",
  problems: "Problem",
  otherLanguage: "한국어",
  theme: { light: "Switch to the light theme", dark: "Switch to the dark theme" },
  rules: {
    mukjjippa:
      "The stronger hand attacks next. On equal hands, the attacker wins. Each player picks a hand by the weights for that turn.",
    vampiros:
      "Each turn a die is rolled. On AT or less, player 1 drains D HP from player 2; otherwise the reverse. Whoever reaches 0 loses.",
  },
  credit: {
    mukjjippa: "from the 2024 KAIST 14th ICPC Mock Competition",
    vampiros: "from the 2008 Maratona de Programação da SBC",
  },
  keys: "Keys: ← → step, Space plays, Home and End jump, + and − zoom.",
  link: {
    damaged:
      "This link is damaged, perhaps cut short when it was copied. The page shows what could be read, and an example for the rest.",
    newer:
      "This link was made by a newer version of probdp. Open it in an up-to-date copy; here is an example instead.",
    tooLarge: "This link unpacks to more than the limit of 128 MB. Here is an example instead.",
    tooLong:
      "This input is too long for a link, so the address leaves it out. To pass it on, use Share and save the single file.",
    inputLeftOut: "The input was too long to travel in this link. Ask for the file; here is an example instead.",
  },
  present: { start: "Present", leave: "Leave", hide: "Hide the answer", inputs: "Inputs" },
  views: "Views",
  viewNames: {
    answer: "Answer",
    timeline: "Over time",
    bars: "This turn",
    diagram: "States and flows",
    heat: "Heat map",
    ending: "When it ends",
    table: "DP table",
    explain: "Why this cell",
    hands: "Grid of hands",
    shrink: "HP in hits",
    buffers: "Two buffers",
    cutoff: "How many rounds",
    game: "One game",
    simulation: "Simulation",
  } as Record<string, string>,
  examplesTitle: "Examples",
  examples: {
    habits: ["Two habits", "A cycles through the hands, and B half follows."],
    certain: ["Official sample 1", "No luck at all: A attacks, then wins."],
    even: ["Official sample 2", "1/9, which the judge wants as 443664157."],
    order: ["Rows in the right order", "Catches a reader that interleaves A and B."],
    long: ["A long, even match", "The mass in play shrinks by a third a turn."],
    stubborn: ["Both love rock", "Long ties, then the first attacker usually wins."],
    drain: ["Official sample 4", "D = 4 shrinks the fight to two hits each."],
    samples: ["All official samples", "Four cases in one input; pick one to plot."],
    tie: ["A rounding tie", "Exactly 43.75%, which the DP nears from below."],
    loaded: ["HP against luck", "Five times the HP can't make up for AT 2."],
    slow: ["1,000 rounds fall short", "The cut-off gives 11.4% where the answer is 50%."],
    roulette: ["Roulette", "18 of 38: a small edge, repeated, wins."],
  },
  paste: {
    title: "Paste or open a file",
    label: "Judge text or a table",
    open: "Open a file…",
    drop: "or drop it on the page",
    large: (megabytes: string): string =>
      `${megabytes} MB of input, too much to show here. Paste or type to replace it.`,
    reading: "Reading…",
    unreadable: "The file could not be read.",
    readAs: (parts: string[]): string => `Read as ${parts.join("; ")}.`,
    judgeText: "judge text",
    table: {
      space: "a table with spaces",
      tab: "a table with tabs",
      comma: "a table with commas",
      semicolon: "a table with semicolons",
      pipe: "a Markdown table",
    },
    titles: (lines: number): string => (lines === 1 ? "a title line skipped" : `${lines} title lines skipped`),
    turnColumn: "a column numbers the rows",
    columns: (names: string, header: boolean): string =>
      `${header ? "by its header," : "with no header, so"} the columns are ${names}`,
  },
  cases: {
    title: (cases: number): string => `${count(cases)} cases`,
    copy: "Copy the output",
    earlier: "Earlier cases",
    later: "Later cases",
  },
};
