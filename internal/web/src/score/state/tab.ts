// One tab of a browser scores at a time: the one opened or chosen last. Web Locks would do this, but not over plain http.

import { useLayoutEffect, useState } from "preact/hooks";
import { uuid } from "../../shared/uuid";
import { read, storageWorks, write } from "./storage";

const key = "contig.score.tab";
const thisTab = uuid();

/** Asked again at each write, since a tab that was asleep hears late that another has taken over. */
export function isScoringTab(): boolean {
  return (read(key) ?? thisTab) === thisTab;
}

let spells = 0;

function claim(): number {
  write(key, thisTab);
  return ++spells;
}

/**
 * Numbers this tab's present spell of scoring, or gives 0 while another tab scores. Each spell must read the storage
 * afresh. The tab takes over by itself when the other closes.
 */
export function useScoringTab(): [spell: number, takeOver: () => void] {
  const [spell, setSpell] = useState(claim);

  useLayoutEffect(() => {
    const look = () => {
      if (!isScoringTab()) setSpell(0);
      else if (read(key) === null && storageWorks()) setSpell(claim());
    };
    const letGo = () => isScoringTab() && write(key, undefined);
    const occasions = ["storage", "focus", "pageshow"];
    for (const occasion of occasions) window.addEventListener(occasion, look);
    window.addEventListener("pagehide", letGo);
    return () => {
      for (const occasion of occasions) window.removeEventListener(occasion, look);
      window.removeEventListener("pagehide", letGo);
    };
  }, []);

  return [spell, () => setSpell(claim())];
}
