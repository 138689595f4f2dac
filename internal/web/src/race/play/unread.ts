// Which cards have been read. The server obeys a special at once, so only the browser knows whether anyone saw it.

import { browserStore } from "../../shared/storage";
import type { Race } from "../types";

const storageKey = "contig.race.read";
const mostRaces = 50;

const markOf = (race: Race) => `${race.id}/${race.version}`;
const marks = () => browserStore.text(storageKey)?.split(" ") ?? [];

/** Whether the latest move drew a special or missed a question, and nobody here has yet tapped OK. */
export function isUnread(race: Race): boolean {
  const verdict = race.last_answer?.verdict;
  return (Boolean(race.last?.special) || verdict === "wrong" || verdict === "late") && !marks().includes(markOf(race));
}

export function markRead(race: Race): void {
  const others = marks().filter((mark) => !mark.startsWith(race.id));
  browserStore.setText(storageKey, [markOf(race), ...others].slice(0, mostRaces).join(" "));
}
