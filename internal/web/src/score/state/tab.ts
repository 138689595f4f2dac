// One tab of a browser scores at a time: the one opened or chosen last. Web Locks would do this, but not over plain http.

import { useLayoutEffect, useState } from "preact/hooks";
import { browserStore } from "../../shared/storage";
import { uuid } from "../../shared/uuid";

const key = "contig.score.tab";
const thisTab = uuid();

/** Asked again at each write, since a tab that was asleep hears late that another has taken over. */
export function isScoringTab(): boolean {
  return browserStore.get(key, thisTab) === thisTab;
}

let takeovers = 0;

function claim(): number {
  browserStore.set(key, thisTab);
  return ++takeovers;
}

/**
 * Gives a new number each time this tab takes over the scoring, and 0 while another tab scores. After each takeover
 * the storage must be read afresh. The tab takes over by itself when the other closes.
 */
export function useScoringTab(): [takeover: number, takeOver: () => void] {
  const [takeover, setTakeover] = useState(claim);

  useLayoutEffect(() => {
    const look = () => {
      if (!isScoringTab()) setTakeover(0);
      else if (browserStore.text(key) === undefined && browserStore.works) setTakeover(claim());
    };
    const letGo = () => isScoringTab() && browserStore.set(key, undefined);
    const events = ["storage", "focus", "pageshow"];
    for (const event of events) window.addEventListener(event, look);
    window.addEventListener("pagehide", letGo);
    return () => {
      for (const event of events) window.removeEventListener(event, look);
      window.removeEventListener("pagehide", letGo);
    };
  }, []);

  return [takeover, () => setTakeover(claim())];
}
