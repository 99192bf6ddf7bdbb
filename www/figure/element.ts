import { load } from "../engine/load";
import type { Problems } from "../scene/game";
import { clamp } from "../state/numbers";
import { SETTINGS } from "../state/settings";
import widgets from "../ui/widgets.css";
import { loadFonts } from "../views/typeset/fonts";
import { Binding } from "./attributes";
import controls from "./controls.css";
import fields from "./fields.css";
import sheet from "./figure.css";
import { keepUsedKeys } from "./host-keys";
import { colourSensor, watch } from "./surroundings";
import table from "./table.css";

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** A style sheet serves only the document of the window that made it. */
function stylesFor(view: Window & typeof globalThis): CSSStyleSheet {
  let styles = sheets.get(view.document);
  if (!styles) {
    styles = new view.CSSStyleSheet();
    styles.replaceSync(widgets + sheet + controls + table + fields);
    sheets.set(view.document, styles);
  }
  return styles;
}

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
  static readonly observedAttributes = [...SETTINGS, "playground", "height"];
  #unwatch?: () => void;

  constructor() {
    super();
    const { problems, playground } = setup;
    const shadow = this.attachShadow({ mode: "open" });
    const root = shadow.appendChild(document.createElement("figure"));
    root.tabIndex = -1;
    shadow.append(colourSensor());
    bindings.set(this, new Binding(this, root, problems, playground ?? ""));
    if (playground !== undefined) keepUsedKeys(root);
  }

  /** The turn on show. */
  get turn(): number {
    const { state, scene } = bindingOf(this).figure;
    return clamp(state.display.turn, scene?.reach.from ?? 0, scene?.reach.to ?? Infinity);
  }

  set turn(turn: number | null | undefined) {
    this.#reflect("turn", turn);
  }

  get input(): string {
    return this.getAttribute("input") ?? "";
  }

  set input(input: string | null | undefined) {
    this.#reflect("input", input);
  }

  /** A framework unsets a property by giving it `undefined` or `null`. */
  #reflect(name: string, value: number | string | null | undefined): void {
    if (value === undefined || value === null) this.removeAttribute(name);
    else this.setAttribute(name, String(value));
  }

  connectedCallback(): void {
    // A value set before this script loaded hides the accessor of its name.
    for (const name of (["turn", "input"] as const).filter((it) => Object.hasOwn(this, it))) {
      this.#reflect(name, this[name]);
      Reflect.deleteProperty(this, name);
    }
    (this.shadowRoot as ShadowRoot).adoptedStyleSheets = [stylesFor(this.ownerDocument.defaultView ?? window)];
    // Printing waits for nothing, so the module must be ready even if no figure is in sight. One that is reports a failure.
    void loadFonts();
    load().catch(() => undefined);
    const binding = bindingOf(this);
    const { figure } = binding;
    binding.findModel();
    this.#unwatch = watch(this, {
      sighted: (visible) => {
        figure.visible = visible;
      },
      printing: (on) => {
        figure.printing = on;
      },
      changed: () => figure.redraw(),
      parsed: () => binding.findModel(),
    });
  }

  disconnectedCallback(): void {
    this.#unwatch?.();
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
