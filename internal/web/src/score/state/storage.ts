// localStorage, because a write is done before the tap's handler returns, and it exists over plain http.
// A browser may refuse it or run out; the tablet then works from memory, and says so.

const unwritten = new Set<string>();

/** False while something lives only in this page's memory. */
export function storageWorks(): boolean {
  return unwritten.size === 0;
}

export function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

export function write(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    unwritten.delete(key);
  } catch {
    unwritten.add(key);
  }
}

export function keysStarting(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}
