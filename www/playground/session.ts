// Keeps the page's state for as long as the browser tab lives. A sandbox has no storage, and there the
// state lasts until a reload.
import { delMany, get, keys, set } from "idb-keyval";
import { NOTHING_REVEALED } from "../state/figure";
import type { PageState, ShareOptions } from "./state/page";
import type { Place } from "./state/travel";

export interface Saved {
  state: PageState;
  /** The history entry that the state was on. */
  entry: string;
  /** By history entry, from the least recently visited. */
  places: [string, Place][];
}

const ITEM = "probdp session 1";
/** Session storage holds a few megabytes in all, so a longer text goes to IndexedDB. */
const MOST_INLINE = 10_000;
/** IndexedDB outlives the tab. A text's key starts with its time, and a later visit deletes those this old. */
const LIFETIME = 7 * 24 * 3600 * 1000;
const PREFIX = "probdp text ";

export function newId(): string {
  return `${Date.now()} ${Math.random().toString(36).slice(2)}`;
}

/** A stored state may hold Share's captions and views by tab. They belong to each tab's draft. */
function withSharedInDrafts(saved: Saved): Saved {
  type ByTab = { captions?: Record<string, string>; views?: Record<string, string[]> };
  const { captions, views, ...share }: ShareOptions & ByTab = saved.state.share;
  for (const [tab, { now }] of Object.entries(saved.state.workspaces)) {
    if (captions?.[tab] || views?.[tab]) now.shared = { caption: captions?.[tab], views: views?.[tab] };
  }
  return { ...saved, state: { ...saved.state, share } };
}

export class Session {
  /** The key of each text that is in IndexedDB. */
  readonly #stored = new Map<string, string>();
  #queue: Promise<void> = Promise.resolve();

  async load(): Promise<Saved | undefined> {
    try {
      const item = sessionStorage.getItem(ITEM);
      if (!item) return undefined;
      const { saved, stored } = JSON.parse(item) as { saved: string; stored: string[] };
      const texts = new Map<string, string>();
      for (const key of stored) {
        const text = await get<string>(key);
        if (text === undefined) return undefined;
        texts.set(key, text);
        this.#stored.set(text, key);
      }
      const revive = (name: string, value: { storedAs: string } | number): unknown => {
        // A lone number may count rows or steps, so neither is given away.
        if (typeof value === "number") return name === "reveal" ? NOTHING_REVEALED : value;
        return texts.get(value?.storedAs) ?? value;
      };
      return withSharedInDrafts(JSON.parse(saved, revive));
    } catch {
      return undefined;
    }
  }

  /** `latest` is asked again once the long texts are stored, since that takes a while. */
  save(latest: () => Saved): void {
    this.#queue = this.#queue.then(() => this.#store(latest)).catch(() => this.saveNow(latest()));
  }

  /** For a page that is going away. A long text that isn't stored yet goes inline, if there is room. */
  saveNow(saved: Saved): void {
    try {
      sessionStorage.setItem(ITEM, this.#serialise(saved, true).item);
    } catch {
      // What was saved last stays.
    }
  }

  async #store(latest: () => Saved): Promise<void> {
    const first = this.#serialise(latest(), false);
    for (const text of first.unstored) {
      const key = PREFIX + newId();
      await set(key, text);
      this.#stored.set(text, key);
    }
    const { item, used } = first.unstored.size > 0 ? this.#serialise(latest(), true) : first;
    sessionStorage.setItem(ITEM, item);
    const unused = [...this.#stored].filter(([, key]) => !used.has(key));
    for (const [text] of unused) this.#stored.delete(text);
    if (unused.length > 0) await delMany(unused.map(([, key]) => key));
  }

  /** Deletes what tabs that are long closed have left behind. */
  async sweep(): Promise<void> {
    const mine = new Set(this.#stored.values());
    const isOld = (key: string): boolean =>
      key.startsWith(PREFIX) && Number.parseInt(key.slice(PREFIX.length), 10) < Date.now() - LIFETIME;
    await delMany((await keys()).map(String).filter((key) => isOld(key) && !mine.has(key)));
  }

  /** Unless `inline` is set, the item lacks the long texts that are `unstored`. */
  #serialise(saved: Saved, inline: boolean): { item: string; used: Set<string>; unstored: Set<string> } {
    const used = new Set<string>();
    const unstored = new Set<string>();
    const written = JSON.stringify(saved, (_, value: unknown) => {
      if (typeof value !== "string" || value.length <= MOST_INLINE) return value;
      const key = this.#stored.get(value);
      if (key) used.add(key);
      else unstored.add(value);
      return key || !inline ? { storedAs: key } : value;
    });
    return { used, unstored, item: JSON.stringify({ saved: written, stored: [...used] }) };
  }
}
