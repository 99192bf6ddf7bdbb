// The types of `<prob-dp>`, `<prob-dp-link>` and `<prob-dp-value>`, which `import "probdp/embed.js"` defines.
// The build ships this file as pkg/embed.d.ts.

type Count = number | `${number}`;

/** The first and the last turn, such as `"10-50"`. */
type Turns = `${number}-${number}`;

export interface ProbDpAttributes {
  problem?: "mukjjippa" | "vampiros" | "model";
  /** A model's text, or `#` and the id of the element that holds it. */
  model?: string;
  /** Judge text; for a model also parameters, such as `"n=10 m=5"`. */
  input?: string;
  case?: Count;
  sides?: Count;
  turns?: Count;
  modulus?: Count;
  turn?: Count;
  range?: Turns;
  zoom?: Turns;
  number?: "float" | "exact" | "mod";
  form?: "editorial";
  /** A name such as `"x=5"`, `"F2"` or `"E[3]"`, or an index. */
  state?: string | number;
  explain?: "chance";
  /** View names with spaces between, such as `"answer flow"`. */
  views?: string;
  by?: string;
  result?: string;
  slice?: string;
  fill?: Count;
  reveal?: Count;
  /** The seed of an exercise on a small drawn input. */
  practice?: string | number;
  seed?: Count;
  games?: Count;
  precision?: Count;
  lang?: string;
  theme?: "light" | "dark";
  caption?: string;
  editable?: boolean;
  autoplay?: boolean;
  playground?: string;
  /** In CSS pixels, or the height that the page's styles give the element. */
  height?: Count | "100%";
}

/** A button in the text, which gives the figure these attributes. */
export interface ProbDpLinkAttributes extends Omit<ProbDpAttributes, "lang" | "playground" | "height"> {
  /** The figure's id. */
  for: string;
  /** Also acts as it crosses the middle of the screen. */
  scroll?: "" | "true";
}

/** A number in the text: the answer, a `result`, a state's probability on a `turn`, or else that state's value. */
export interface ProbDpValueAttributes extends Pick<ProbDpAttributes, "result" | "turn" | "state"> {
  /** The figure's id. */
  for: string;
  /** By default, the figure's. */
  number?: ProbDpAttributes["number"] | "percent";
}

export interface ProbDpElement extends HTMLElement {
  /** The turn on show. */
  get turn(): number;
  set turn(turn: number | null | undefined);
  get input(): string;
  set input(input: string | null | undefined);
}

declare global {
  interface HTMLElementTagNameMap {
    "prob-dp": ProbDpElement;
    "prob-dp-link": HTMLElement;
    "prob-dp-value": HTMLElement;
  }

  /** Both bubble, and report what the reader and playback do. */
  interface GlobalEventHandlersEventMap {
    turnchange: CustomEvent<{ turn: number }>;
    inputchange: CustomEvent<{ input: string }>;
  }
}

/** Spelled out, since React's own types may not be installed. */
interface ReactProps<Element> {
  key?: string | number;
  ref?: { current: Element | null } | ((element: Element | null) => void);
  id?: string;
  className?: string;
  style?: object;
  hidden?: boolean;
}

interface FigureProps extends ProbDpAttributes, ReactProps<ProbDpElement> {
  onturnchange?: (event: GlobalEventHandlersEventMap["turnchange"]) => void;
  oninputchange?: (event: GlobalEventHandlersEventMap["inputchange"]) => void;
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "prob-dp": FigureProps;
      "prob-dp-link": ProbDpLinkAttributes & ReactProps<HTMLElement> & { children?: unknown };
      "prob-dp-value": ProbDpValueAttributes & ReactProps<HTMLElement> & { children?: unknown };
    }
  }
}
