// Runs in the page: what is wrong with a figure's text.

/** Each text that is under 11 px, is cut off by what holds it, or runs into another. A formula that can't be broken to fit is set smaller. */
export function faultsOfText(element, leastInFormulas = 10) {
  const figure = element.shadowRoot.querySelector("figure");
  const faults = [];
  const boxes = [];
  const walker = document.createTreeWalker(figure, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    const style = getComputedStyle(parent);
    const unseen = parent.closest("option, .away, details:not([open]) > :not(summary)") || style.color.endsWith(", 0)");
    if (!data.trim() || unseen || !parent.checkVisibility()) continue;
    const name = `${parent.closest("[data-view]")?.dataset.view ?? "figure"}: "${data.trim()}"`;
    const size = Number.parseFloat(style.fontSize) * (parent.getScreenCTM?.().a ?? 1);
    if (size < (parent.closest(".math") ? leastInFormulas : 10.95)) faults.push(`${name} is ${size.toFixed(1)} px`);
    const frame = (parent.closest("svg, .scroller") ?? figure)
      .closest(".drawing, .scroller, figure")
      .getBoundingClientRect();
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // A line's box is taller than its letters, and by more in some fonts than in others.
      const middle = (top + bottom) / 2;
      const box = {
        name,
        left,
        right,
        top: middle - 0.4 * size,
        bottom: middle + 0.4 * size,
        owner: parent.closest(".math") ?? parent.closest("text") ?? parent,
      };
      const sticksOut =
        left < frame.left - 1 || right > frame.right + 1 || box.top < frame.top - 1 || box.bottom > frame.bottom + 1;
      if (sticksOut) faults.push(`${name} is clipped`);
      if (right > left) boxes.push(box);
    }
  }
  boxes.sort((a, b) => a.top - b.top);
  for (const [i, a] of boxes.entries()) {
    for (let j = i + 1; boxes[j]?.top < a.bottom; j++) {
      const b = boxes[j];
      if (a.owner !== b.owner && a.left < b.right - 1 && b.left < a.right - 1)
        faults.push(`${a.name} overlaps ${b.name}`);
    }
  }
  for (const field of figure.querySelectorAll("input:not([type])")) {
    const { textOverflow } = getComputedStyle(field);
    if (field.scrollWidth > field.clientWidth + 1 && textOverflow !== "ellipsis")
      faults.push(`the field "${field.value}" is clipped`);
  }
  for (const drawing of figure.querySelectorAll(".drawing")) {
    if (/NaN|Infinity|undefined/.test(drawing.outerHTML))
      faults.push(`${drawing.closest("[data-view]").dataset.view} has a broken number`);
  }
  return faults;
}
