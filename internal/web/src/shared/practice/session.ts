import { createApi } from "../api/client";

/** The race game reads both keys too. */
export const linkKey = "contig.practice.token";
export const organizerKey = "contig.desk.token";

/** Stands in where the browser's storage is switched off. */
const unsaved = new Map<string, string | undefined>();

export function saved(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function save(key: string, value: string | undefined): void {
  unsaved.delete(key);
  try {
    if (value) localStorage.setItem(key, value);
    else localStorage.removeItem(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** A client for the first of these keys that has a token. A token that the server refuses is forgotten, and the page starts again. */
export function clientFor(...keys: string[]) {
  const key = () => keys.find(saved);
  const forget = () => {
    save(key() ?? "", undefined);
    location.reload();
  };
  return { api: createApi(() => saved(key() ?? ""), forget), key, forget };
}
