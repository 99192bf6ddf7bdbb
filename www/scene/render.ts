// Marks as SVG elements, for the screen and for an export alike.
import { childrenOf, type Mark } from "./marks";

const SVG = "http://www.w3.org/2000/svg";

interface Rendered {
  mark?: Mark;
  /** By key or, for a mark without one, by its tag and its number among those. */
  children: Map<string, SVGElement>;
}

const rendered = new WeakMap<Element, Rendered>();

function recordOf(element: Element): Rendered {
  if (!rendered.has(element)) rendered.set(element, { children: new Map() });
  return rendered.get(element) as Rendered;
}

export function markOf(element: Element): Mark | undefined {
  return rendered.get(element)?.mark;
}

function update(element: SVGElement, mark: Mark): SVGElement {
  const record = recordOf(element);
  const before = record.mark;
  if (before === mark) return element;
  record.mark = mark;
  for (const name in before?.attributes) if (!(name in mark.attributes)) element.removeAttribute(name);
  for (const name in mark.attributes) {
    const value = mark.attributes[name];
    if (value === before?.attributes[name]) continue;
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  if (mark.content === before?.content) return element;
  if (typeof mark.content === "string" || typeof before?.content === "string") {
    record.children.clear();
    element.textContent = typeof mark.content === "string" ? mark.content : "";
  }
  if (typeof mark.content !== "string") renderMarks(element, childrenOf(mark));
  return element;
}

export function elementOf(mark: Mark): SVGElement {
  return update(document.createElementNS(SVG, mark.tag), mark);
}

/** Changes only what differs from the marks that `parent` was last given. */
export function renderMarks(parent: Element, marks: Mark[]): void {
  const record = recordOf(parent);
  const earlier = record.children;
  const counts: Record<string, number> = {};
  record.children = new Map();
  for (const mark of marks) {
    if (mark.key === undefined) counts[mark.tag] = (counts[mark.tag] ?? 0) + 1;
    const name = mark.key === undefined ? `${mark.tag}#${counts[mark.tag]}` : `${mark.tag}:${mark.key}`;
    const element = earlier.get(name);
    earlier.delete(name);
    record.children.set(name, element ? update(element, mark) : elementOf(mark));
  }
  for (const element of earlier.values()) element.remove();
  let next = parent.firstChild;
  for (const element of record.children.values()) {
    if (element === next) next = element.nextSibling;
    else parent.insertBefore(element, next);
  }
}
