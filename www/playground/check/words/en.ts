import type { Bound, Mistake } from "../../../engine/contract";
import { count } from "../../../words/count";

const mistakes: Record<Mistake, [name: string, remedy: string]> = {
  roundedDown: ["EV/D is rounded down.", "Any HP left over takes one more hit: use (EV + D − 1) / D."],
  strictAt: ["The die is compared by <, not ≤.", "A roll of exactly AT wins too, so w = AT/6."],
  fewRounds: ["Too few rounds.", "The fight is cut off while some chance is still in play. Run more rounds."],
  unclearedBuffer: [
    "A buffer is not cleared.",
    "+= adds to what was there two rounds ago. Zero each buffer after use.",
  ],
  leavesFinished: [
    "Mass leaves a finished state.",
    "Once someone has won, the game is over: move on only from states in play.",
  ],
  playersSwapped: [
    "The players are swapped.",
    "Check whose numbers come first, who wins a turn, and whose chance you print.",
  ],
  handOrder: ["Hands are read as rock, paper, scissors.", "The input's order is rock, scissors, paper."],
  interleaved: ["A's and B's rows are read in turns.", "All n of A's rows come first, and then all of B's."],
  firstAttacker: ["Someone attacks on turn 1.", "The game starts in F1, with no attacker."],
  winsNotCarried: ["F4 is not carried forward.", "An earlier win still counts: add the previous row's F4."],
  rowEarly: ["The answer is taken a row early.", "It is F4 after turn n, which is the editorial's row n + 1."],
  integerDivision: [
    "Integer division.",
    "A chance below 1 becomes 0. Divide as doubles, or multiply by the modular inverse.",
  ],
  overflow32: ["32-bit overflow.", "Products of weights or residues don't fit an int. Use long long."],
  overflow64: ["64-bit overflow.", "Reduce each factor first, and take the remainder after every product."],
  notPercent: ["The chance is not a percentage.", "The judge wants 20.0, not 0.2. Multiply by 100."],
};

const tooLarge: Record<Bound, (most: number) => string> = {
  outputBytes: (most) => `The output is over the limit of ${count(most)} bytes. Print fewer rows.`,
  inputBytes: (most) => `The figure's input is over the checker's limit of ${count(most)} bytes. Use a smaller one.`,
  numbers: (most) => `The table is over the limit of ${count(most)} numbers. Use fewer rows or a smaller input.`,
  cases: (most) => `The input is over the limit of ${count(most)} cases.`,
  fractions: (most) => `The table is over the limit of ${count(most)} fractions. Print fewer rows, or decimals.`,
  fractionDigits: (most) => `Fractions here could pass the limit of ${count(most)} digits. Print decimals or residues.`,
};

export const en = {
  button: "Check my DP",
  title: "Check my DP",
  modeLabel: "What your program runs on",
  modes: { tests: "Test inputs", input: "This input" },
  runTests: {
    mukjjippa: "1. Run your program once on each input.",
    vampiros: "1. Run your program on every case the judge could ask.",
  },
  runInput: "1. Run your program on the input in the figure.",
  allCases: "All 5,000 cases",
  inputNumber: (which: number) => `Input ${count(which)}`,
  figureInput: "The figure's input",
  copy: "Copy",
  download: "Download",
  printTable: "Lines that print your table",
  snippetNames: {
    mukjjippa: "Put these after your DP. dp[t] holds F1 to F5 after t turns.",
    vampiros: "Put these at the top of round r. cur[a] is the chance that player 1 can take a more hits.",
  },
  paste: { tests: "2. Paste what it printed.", input: "2. Paste its answer or its table." },
  hints: {
    tests: { mukjjippa: "Three answers, in order", vampiros: "5,000 answers, one a line" },
    input: { mukjjippa: "One row a turn, F1 to F5", vampiros: "One row a turn, from a = 0 up" },
  },
  openOutput: "Open an output file",
  clear: "Clear",
  hidden: "The verdict would give the answer away, so it is hidden for now.",
  rightAnswer: "Your answer is right.",
  rightAnswers: (all: number) => `All ${count(all)} answers are right.`,
  rightCells: (all: number) => `All ${count(all)} cells are right.`,
  wrongAnswer: "Your answer differs.",
  wrongAnswers: (wrong: number, all: number) =>
    `${count(wrong)} of ${count(all)} answers ${wrong === 1 ? "differs" : "differ"}.`,
  wrongCells: (wrong: number, all: number) =>
    `${count(wrong)} of ${count(all)} cells ${wrong === 1 ? "differs" : "differ"}.`,
  misfit: (width: number, states: number) =>
    `Your rows have a width of ${count(width)}, but this input has ${count(states)} states.`,
  firstCell: (turn: number, state: string) => `First difference: after turn ${count(turn)}, ${state}`,
  state: { mukjjippa: (id: string) => id, vampiros: (id: string) => `player 1 at HP ${id.replace("-", "−")}` },
  smallestCase: (name: string) => `Smallest failing case: ${name}`,
  yours: (line: number) => `Yours, line ${count(line)}`,
  expected: "Expected",
  explainCell: "Explain this cell",
  openCase: "Open this case",
  likely: "A program with this mistake prints the same:",
  several: "Each of these prints the same here, so this output can't tell them apart:",
  twins: "It is likely one of these two. Both reverse who beats whom, so no input can tell them apart:",
  unknown: "No known mistake reproduces this output.",
  undiagnosed: "This input is too large to try the known mistakes on.",
  tryTable: "Your table would show where it first goes wrong.",
  separate: "Get inputs that tell them apart",
  tryTests: "Try the test inputs",
  ties: (ties: number) =>
    `${ties === 1 ? "One answer lies" : `${count(ties)} answers lie`} exactly halfway between two printable values, as 43.75 does for 7 9 3 1. The problem has no rule for ties, so either neighbour is accepted.`,
  reading: {
    title: "Read as:",
    turns: (first: number, last: number) => (first === last ? `turn ${first}` : `turns ${first} to ${count(last)}`),
    float: "decimals",
    exact: "fractions",
    mod: "residues",
    percent: "percentages",
    turnColumn: "a turn column",
    editorial: "the editorial's form",
    noEnds: "no end columns",
    skipped: (lines: number) => `${count(lines)} heading ${lines === 1 ? "line" : "lines"} skipped`,
  },
  badInput: "The figure's input can't be checked.",
  refusals: {
    noNumbers: "There is no number in this output.",
    notANumber: (line: number, text: string) => `Line ${count(line)}: “${text}” is not a number. Print numbers alone.`,
    ragged: (line: number, found: number, expected: number) =>
      `Line ${count(line)}: this row has a width of ${count(found)}, but the first has ${count(expected)}.`,
    answerCount: (found: number, expected: number) =>
      `Expected one answer for each case, ${count(expected)} in all, but found ${count(found)}.`,
    extraRows: (line: number, turns: number) =>
      `Line ${count(line)}: the table goes on past the last turn, ${count(turns)}.`,
    tooLarge,
  },
  mistakes,
};
