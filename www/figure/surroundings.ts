// What all the figures of a page watch together: whether they are in sight, and their language and theme.
import type { Language } from "../engine/error";
import { prefersDark } from "../scene/palette";
import { languageOf } from "../words";

interface Watcher {
  sighted(visible: boolean): void;
  changed(): void;
}

const watchers = new Map<Element, Watcher>();
const changeAll = (): void => watchers.forEach((watcher) => void watcher.changed());

const sight = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) watchers.get(target)?.sighted(isIntersecting);
  },
  { rootMargin: "200px" },
);

const widths = new WeakMap<Element, number>();
const size = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    // Drawing changes a figure's height, which an observer must not do while it is being told of sizes.
    if (widths.get(target) !== contentRect.width) requestAnimationFrame(() => watchers.get(target)?.changed());
    widths.set(target, contentRect.width);
  }
});

const languages = new MutationObserver(changeAll);
prefersDark.addEventListener("change", changeAll);
addEventListener("beforeprint", () => watchers.forEach((watcher) => void watcher.sighted(true)));

export function watch(element: Element, watcher: Watcher): void {
  if (watchers.size === 0) languages.observe(document, { subtree: true, attributeFilter: ["lang"] });
  watchers.set(element, watcher);
  sight.observe(element);
  size.observe(element);
}

export function unwatch(element: Element): void {
  watchers.delete(element);
  sight.unobserve(element);
  size.unobserve(element);
  if (watchers.size === 0) languages.disconnect();
}

/** The nearest `lang`, through shadow roots too, or else the browser's. */
export function languageAround(element: Element): Language {
  const tag = element.closest("[lang]")?.getAttribute("lang");
  const root = element.getRootNode();
  return !tag && root instanceof ShadowRoot ? languageAround(root.host) : languageOf(tag || navigator.language);
}
