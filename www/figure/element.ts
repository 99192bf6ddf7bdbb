import type { Problems } from "../scene/game";
import { clamp } from "../state/numbers";
import { SETTINGS } from "../state/settings";
import widgets from "../ui/widgets.css";
import { Binding } from "./attributes";
import controls from "./controls.css";
import fields from "./fields.css";
import sheet from "./figure.css";
import { unwatch, watch } from "./surroundings";
import table from "./table.css";

const styles = new CSSStyleSheet();
styles.replaceSync(widgets + sheet + controls + table + fields);

interface Setup {
  problems: Problems;
  /** Set on someone else's page: the playground's address, or empty if that is unknown. */
  playground?: string;
}

let setup: Setup;

const bindings = new WeakMap<Element, Binding>();

/** The workings of an element. The playground may use them; the element's public face is its attributes. */
export function bindingOf(element: Element): Binding {
  return bindings.get(element) as Binding;
}

class ProbDp extends HTMLElement {
  static readonly observedAttributes = [...SETTINGS, "playground"];

  constructor() {
    super();
    const { problems, playground } = setup;
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [styles];
    const root = shadow.appendChild(document.createElement("figure"));
    root.tabIndex = -1;
    bindings.set(this, new Binding(this, root, problems, playground ?? ""));
    // A host page's shortcuts must not fire on what is typed here. Escape and Tab stay the host's.
    for (const type of playground === undefined ? [] : (["keydown", "keypress", "keyup"] as const)) {
      root.addEventListener(type, (event) => ["Escape", "Tab"].includes(event.key) || event.stopPropagation());
    }
  }

  /** The turn on show. */
  get turn(): number {
    const { state, scene } = bindingOf(this).figure;
    return clamp(state.display.turn, scene?.reach.from ?? 0, scene?.reach.to ?? Infinity);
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
    const { figure } = bindingOf(this);
    watch(this, {
      sighted: (visible) => {
        figure.visible = visible;
      },
      changed: () => figure.redraw(),
    });
  }

  disconnectedCallback(): void {
    unwatch(this);
    bindingOf(this).figure.release();
  }

  attributeChangedCallback(): void {
    bindingOf(this).read();
  }
}

export function defineElement(given: Setup): void {
  setup = given;
  if (!customElements.get("prob-dp")) customElements.define("prob-dp", ProbDp);
}
