import type { Rules } from "../api/types";

export const games: Record<Rules["preset"], { name: string; about: string }> = {
  classic: { name: "Classic", about: "Score for every mark you touch." },
  junior: { name: "Junior", about: "Only adding and taking away." },
  tic_tac_toe: { name: "Tic-tac-toe", about: "Get your marks in a line." },
  tournament: { name: "Tournament", about: "Two players and a clock." },
  neighbors: { name: "Neighbors", about: "Only touching squares score." },
  hybrid: { name: "Hybrid", about: "Big numbers score big." },
  extended: { name: "Extended", about: "Three strikes and you are out." },
};

export function gameName(preset: string): string {
  return games[preset as Rules["preset"]]?.name ?? preset;
}

/** "Mar 2", from a time or a plain date. */
export function dayOf(when: string): string {
  const date = new Date(when.length === 10 ? `${when}T12:00` : when);
  return date.toLocaleDateString(undefined, { month: "short", day: "numeric" });
}
