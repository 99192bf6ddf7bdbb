// A finger that comes down on a slider may be about to scroll the page, so it changes nothing until it has shown otherwise.

/** How far it must go sideways, in pixels. */
const DRAG = 8;

interface Touch {
  x: number;
  y: number;
  status: "undecided" | "dragging" | "scrolling";
  /** The slider under it, and the value that it had. */
  slider?: { element: HTMLInputElement; value: string; wanted?: string };
}

export class Swipe {
  #touch?: Touch;

  constructor(root: HTMLElement) {
    const listen = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ): void => root.addEventListener(type, listener, true);
    listen("pointerdown", (event) => this.#begin(event));
    listen("pointermove", (event) => this.#move(event));
    // A tap.
    listen("pointerup", () => this.#decide("dragging"));
    listen("pointercancel", () => this.#decide("scrolling"));
    listen("input", (event) => this.#holdBack(event));
    listen("keydown", () => {
      this.#touch = undefined;
    });
  }

  /** Whether the pointer that is down is meant to drag. A mouse always is. */
  get drags(): boolean {
    return (this.#touch?.status ?? "dragging") === "dragging";
  }

  #begin({ pointerType, clientX: x, clientY: y, target }: PointerEvent): void {
    const isSlider = target instanceof HTMLInputElement && target.type === "range";
    const slider = isSlider ? { element: target, value: target.value } : undefined;
    this.#touch = pointerType === "mouse" ? undefined : { x, y, status: "undecided", slider };
  }

  #move({ clientX, clientY }: PointerEvent): void {
    const touch = this.#touch;
    if (touch && Math.abs(clientX - touch.x) > Math.max(DRAG, Math.abs(clientY - touch.y))) this.#decide("dragging");
  }

  #decide(status: Touch["status"]): void {
    const touch = this.#touch;
    if (touch?.status !== "undecided") return;
    touch.status = status;
    const { slider } = touch;
    if (status === "dragging" && slider?.wanted !== undefined) {
      slider.element.value = slider.wanted;
      slider.element.dispatchEvent(new Event("input", { bubbles: true }));
    }
    // A screen reader moves a slider with no pointer, once this touch is over.
    const forget = (): void => {
      if (this.#touch === touch) this.#touch = undefined;
    };
    if (status === "scrolling") slider?.element.addEventListener("touchend", () => setTimeout(forget), { once: true });
  }

  #holdBack(event: Event): void {
    const slider = this.#touch?.slider;
    if (this.drags || event.target !== slider?.element) return;
    event.stopPropagation();
    slider.wanted = slider.element.value;
    slider.element.value = slider.value;
  }
}
