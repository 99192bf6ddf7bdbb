import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Target } from "../scene/marks";
import type { Scene } from "../scene/scene";
import type { ClientPoint } from "../scene/view";
import { clamp } from "../state/numbers";

/** What is under the pointer, and the tip that tells its value. */
export class Tooltip {
  #pointer?: { target: Target; x: number; y: number };

  constructor(readonly root: HTMLElement) {}

  get target(): Target | undefined {
    return this.#pointer?.target;
  }

  point(target: Target | undefined, event?: ClientPoint): void {
    if (!target || !event) {
      this.#pointer = undefined;
      return;
    }
    const { root } = this;
    const frame = root.getBoundingClientRect();
    // A slide, for one, is scaled as a whole.
    const scale = frame.width / root.offsetWidth;
    const x = (event.clientX - frame.left) / scale;
    this.#pointer = { target, x, y: (event.clientY - frame.top) / scale + root.scrollTop - root.clientTop };
  }

  render(scene: Scene | undefined): TemplateResult {
    const tip = scene && this.#pointer?.target.tip(scene);
    return html`<div aria-live="polite">${tip ? html`<div class="tip" role="tooltip">${tip}</div>` : nothing}</div>`;
  }

  /** Once it is rendered, and so has a size. */
  place(): void {
    const tip = this.root.querySelector<HTMLElement>(".tip");
    if (!tip || !this.#pointer) return;
    const { x, y } = this.#pointer;
    const above = y - tip.offsetHeight - 12;
    tip.style.left = `${clamp(x - tip.offsetWidth / 2, 0, this.root.clientWidth - tip.offsetWidth)}px`;
    tip.style.top = `${above < this.root.scrollTop ? y + 20 : above}px`;
  }
}
