type Area = "localStorage" | "sessionStorage";

/** Browsers can refuse storage altogether, and the game plays on without it. */
export function recall(key: string, area: Area = "localStorage"): string | undefined {
  try {
    return window[area].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string, area: Area = "localStorage"): void {
  try {
    window[area].setItem(key, value);
  } catch {
    // Only a convenience is lost.
  }
}
