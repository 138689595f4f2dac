import { useState } from "preact/hooks";

/** Storage can be switched off or full. The desk then works, and forgets on a reload. */
export function readStored(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeStored(key: string, text: string | undefined): void {
  try {
    if (text === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {
    // See readStored.
  }
}

export function recall<T>(name: string, otherwise: T): T {
  try {
    return JSON.parse(readStored(`contig.desk.${name}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember<T>(name: string, value: T): void {
  writeStored(`contig.desk.${name}`, JSON.stringify(value));
}

/** State that this browser keeps. It is for ticks and answers, and never for a child's name. */
export function useRemembered<T>(name: string, otherwise: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => recall(name, otherwise));
  return [
    value,
    (next) => {
      remember(name, next);
      setValue(next);
    },
  ];
}
