// Keeps what the reader is working on clear of the parts of a figure that stay in sight over it.

/** A little air between the two. */
const MARGIN = 12;

/** Tells the style sheet where the picture meets the headline, and where the turn control meets an explanation. */
export function measurePinned(root: HTMLElement): void {
  const heightOf = (element: HTMLElement | null): number => element?.offsetHeight ?? 0;
  const drawer = root.querySelector<HTMLElement>(".drawer");
  if (drawer)
    root.querySelector<HTMLElement>(".controls")?.style.setProperty("--drawer-height", `${heightOf(drawer)}px`);
  const lead = root.querySelector<HTMLElement>(".below .pictured");
  if (!lead) return;
  const top = heightOf(root.querySelector(".headline")) - heightOf(lead.querySelector(".heading"));
  lead.style.setProperty("--pinned-top", `${top}px`);
}

/** Scrolls the field that has the focus out from under the picture. */
export function uncoverField(root: HTMLElement): void {
  const lead = root.querySelector(".below .pictured");
  const field = root.querySelector(".inputs input:focus") ?? root.ownerDocument.querySelector("prob-dp input:focus");
  if (!lead || !field || getComputedStyle(lead).position !== "sticky") return;
  field.scrollIntoView({ block: "nearest" });
  const covered = lead.getBoundingClientRect().bottom + MARGIN - field.getBoundingClientRect().top;
  if (covered > MARGIN) scrollBy(0, -covered);
}

/** The same for an editor, which can be taller than the room that is left. `top` is the highest point that must show. */
export function uncoverCaret(root: ParentNode, top: number): void {
  const lead = root.querySelector(".below .pictured");
  if (!lead || getComputedStyle(lead).position !== "sticky") return;
  const covered = lead.getBoundingClientRect().bottom + MARGIN - top;
  if (covered > MARGIN) scrollBy(0, -covered);
}

/** Scrolls the selected cell out from under its explanation. `panel` is where it was selected. */
export function uncoverSelection(root: HTMLElement, panel: Element | undefined): void {
  const drawer = root.querySelector(".drawer");
  const cell = panel?.querySelector('.selected, td [aria-pressed="true"]');
  if (!drawer || !cell || drawer.contains(cell)) return;
  const { top } = drawer.getBoundingClientRect();
  const controls = root.querySelector(".controls")?.getBoundingClientRect();
  const coverTop = controls && controls.bottom > top - 1 ? controls.top : top;
  const covered = cell.getBoundingClientRect().bottom + MARGIN - coverTop;
  if (covered > 0) (root.matches(".bounded") ? root : window).scrollBy(0, covered);
}
