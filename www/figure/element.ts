import controls from "./controls.css";
import fields from "./fields.css";
import { Figure } from "./figure";
import sheet from "./figure.css";
import { isOn, SETTINGS, wholeNumber } from "./settings";
import { unwatch, watch } from "./surroundings";
import table from "./table.css";
import widgets from "./widgets.css";

const styles = new CSSStyleSheet();
styles.replaceSync(widgets + sheet + controls + table + fields);

/** Set on someone else's page: the playground's address, or empty if that is unknown. */
let playground: string | undefined;

const figures = new WeakMap<Element, Figure>();

/** The workings of an element. The playground may use them; the element's public face is its attributes. */
export function figureOf(element: Element): Figure {
  return figures.get(element) as Figure;
}

class ProbDp extends HTMLElement {
  static readonly observedAttributes = [...SETTINGS, "playground"];

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [styles];
    const root = shadow.appendChild(document.createElement("figure"));
    root.tabIndex = -1;
    figures.set(this, new Figure(this, root, playground));
    // A host page's shortcuts must not fire on what is typed here. Escape and Tab stay the host's.
    for (const type of playground === undefined ? [] : (["keydown", "keypress", "keyup"] as const)) {
      root.addEventListener(type, (event) => ["Escape", "Tab"].includes(event.key) || event.stopPropagation());
    }
  }

  /** The turn on show. */
  get turn(): number {
    const reach = figureOf(this).scene?.reach;
    return Math.max(
      Math.min(wholeNumber(this.getAttribute("turn") ?? "") ?? 0, reach?.to ?? Infinity),
      reach?.from ?? 0,
    );
  }

  set turn(turn: number) {
    this.setAttribute("turn", String(turn));
  }

  get input(): string {
    return this.getAttribute("input") ?? "";
  }

  set input(input: string) {
    this.setAttribute("input", input);
  }

  connectedCallback(): void {
    // A value set before this script loaded hides the accessor of its name.
    for (const name of (["turn", "input"] as const).filter((it) => Object.hasOwn(this, it))) {
      this.setAttribute(name, String(this[name]));
      Reflect.deleteProperty(this, name);
    }
    const figure = figureOf(this);
    watch(this, {
      sighted: (visible) => {
        figure.visible = visible;
      },
      changed: () => figure.redraw(),
    });
  }

  disconnectedCallback(): void {
    unwatch(this);
    figureOf(this).release();
  }

  attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    const figure = figureOf(this);
    if (name === "autoplay") {
      if (isOn(value ?? undefined) && !matchMedia("(prefers-reduced-motion: reduce)").matches) figure.player.play(true);
      else figure.player.pause();
    }
    figure.redraw();
  }
}

export function defineElement(playgroundAddress?: string): void {
  playground = playgroundAddress;
  if (!customElements.get("prob-dp")) customElements.define("prob-dp", ProbDp);
}
