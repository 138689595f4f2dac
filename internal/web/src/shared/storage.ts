import { useState } from "preact/hooks";

/**
 * What a browser keeps across a reload. A write is done before the tap's handler returns, and needs no secure context.
 * A browser may refuse storage or run out of it; what could not be written then lasts as long as the page.
 */
class Store {
  private readonly unwritten = new Map<string, string | undefined>();

  constructor(private readonly area: "localStorage" | "sessionStorage") {}

  /** False while something lives only in this page's memory. */
  get works(): boolean {
    return this.unwritten.size === 0;
  }

  text(key: string): string | undefined {
    if (this.unwritten.has(key)) return this.unwritten.get(key);
    try {
      return window[this.area].getItem(key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  setText(key: string, text: string | undefined): void {
    try {
      if (text === undefined) window[this.area].removeItem(key);
      else window[this.area].setItem(key, text);
      this.unwritten.delete(key);
    } catch {
      this.unwritten.set(key, text);
    }
  }

  /** Reads JSON. Its shape is taken on trust, so ask for `unknown` where another release may have written it. */
  get<T>(key: string, otherwise: T): T {
    try {
      return JSON.parse(this.text(key) ?? "null") ?? otherwise;
    } catch {
      return otherwise;
    }
  }

  set(key: string, value: unknown): void {
    this.setText(key, value === undefined ? undefined : JSON.stringify(value));
  }

  keysStarting(prefix: string): string[] {
    const keys = [...this.unwritten.keys()];
    try {
      keys.push(...Object.keys(window[this.area]));
    } catch {
      // The browser refuses storage, so there is only what is in memory.
    }
    return [...new Set(keys)].filter((key) => key.startsWith(prefix) && this.text(key) !== undefined);
  }
}

/** Shared by every tab, and kept when the browser closes. */
export const browserStore = new Store("localStorage");
/** One tab's own, and gone when it closes. */
export const tabStore = new Store("sessionStorage");

/** State that outlives a reload. */
export function useStored<T>(store: Store, key: string, otherwise: T): [T, (value: T) => void] {
  const [held, hold] = useState(() => ({ key, value: store.get(key, otherwise) }));
  function set(value: T): void {
    store.set(key, value);
    hold({ key, value });
  }
  return [held.key === key ? held.value : store.get(key, otherwise), set];
}
