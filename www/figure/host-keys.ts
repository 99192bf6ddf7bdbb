// Shares the keyboard with someone else's page: its shortcuts get every key that the figure has no use for.

/** The keys that the browser itself acts on, by the control that has the focus. */
const NATIVE_KEYS: [selector: string, keys: RegExp][] = [
  ["input:not([type]), textarea, select", /^(?!Escape|Tab|Page|F\d)/],
  ["input, .scroller, .drawer", /^Arrow|^ $/],
  ["button, summary, a", /^Enter$|^ $/],
];

/** With Ctrl or ⌘, a field uses these and no other characters. */
const EDITING = /^(..+|[acvxyz])$/i;

function isUsed(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey, altKey } = event;
  if (event.defaultPrevented) return true;
  // AltGr, which types characters, comes as Ctrl with Alt.
  if ((ctrlKey || metaKey) && !altKey && !EDITING.test(key)) return false;
  return NATIVE_KEYS.some(([selector, keys]) => (event.target as Element).matches(selector) && keys.test(key));
}

/** Call this after the figure has added its own listeners. */
export function keepUsedKeys(root: HTMLElement): void {
  const used = new Set<string>();
  root.addEventListener("keydown", (event) => {
    if (isUsed(event)) {
      used.add(event.code);
      return;
    }
    used.delete(event.code);
    // If the page acts on it, as by turning to another slide, the keys that follow are meant for the page too.
    const target = event.target as HTMLElement;
    setTimeout(() => event.defaultPrevented && event.key !== "Tab" && target.blur());
  });
  for (const type of ["keydown", "keypress", "keyup"] as const) {
    root.addEventListener(type, (event) => used.has(event.code) && event.stopPropagation());
  }
}
