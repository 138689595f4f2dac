// The outbox's entries, as a tablet stores them and as its saved file holds them. Tablets and files outlive a
// release, so what a field of format 1 means never changes. docs/programmers/outbox.md describes both.

import { type Api, ApiError } from "../api/client";
import type { Schema } from "../api/types";

export const entryFormat = 1;

type Content<Name extends "StartBody" | "TurnBody" | "ChallengeBody"> = Omit<Schema<Name>, "id" | "after" | "queued">;
export type TurnInput = Content<"TurnBody">;
export type ChallengeInput = Content<"ChallengeBody">;

/** What a scorekeeper did. */
export type EntryContent =
  | { kind: "start"; body: Content<"StartBody"> }
  | { kind: "turn"; body: TurnInput }
  | { kind: "challenge"; body: ChallengeInput }
  | { kind: "undo"; body: Record<string, never> }
  | Mend;

/** A change to an earlier turn, which it names by its number. */
export type Mend = { turn: number } & (
  | { kind: "correction" | "insertion"; body: TurnInput }
  | { kind: "challenge_correction"; body: ChallengeInput }
  | { kind: "removal" | "challenge_removal"; body: Record<string, never> }
);

export type Entry = EntryContent & {
  format: typeof entryFormat;
  id: string;
  after: string;
  tournament_id: string;
  game_id: string;
  /** Entries are sent in rising order. */
  order: number;
  made_at: string;
  /** What the server last said of it. A refused entry is one that it would not even hold. */
  state: "waiting" | "sent" | "held" | "refused";
};

const routes: Record<Entry["kind"], [method: "post" | "put", path: string]> = {
  start: ["post", "start"],
  turn: ["post", "turns"],
  challenge: ["post", "challenges"],
  undo: ["post", "undo"],
  correction: ["put", "turns/{turn}"],
  challenge_correction: ["put", "turns/{turn}/challenge"],
  challenge_removal: ["post", "turns/{turn}/challenge/remove"],
  insertion: ["post", "turns/{turn}/insert"],
  removal: ["post", "turns/{turn}/remove"],
};

export function isEntry(value: unknown): value is Entry {
  if (typeof value !== "object" || value === null) return false;
  const entry = value as Record<string, unknown>;
  return (
    entry.format === entryFormat &&
    ["id", "after", "tournament_id", "game_id", "made_at"].every((field) => typeof entry[field] === "string") &&
    typeof entry.order === "number" &&
    Object.entries(routes).some(
      ([kind, [, path]]) => kind === entry.kind && (!path.includes("{turn}") || typeof entry.turn === "number"),
    ) &&
    ["waiting", "sent", "held", "refused"].some((state) => state === entry.state) &&
    typeof entry.body === "object" &&
    entry.body !== null
  );
}

export function inOrder(entries: Iterable<Entry>): Entry[] {
  return [...entries].sort((a, b) => a.order - b.order);
}

/**
 * Sends an entry, and resolves once the server has stored it: with its outcome, or as held for the organizer.
 * It always goes as queued, because by now the table has played on and a refusal would strand what follows.
 */
export async function sendEntry(api: Api, entry: Entry): Promise<Schema<"Outcome"> | "held"> {
  const [method, path] = routes[entry.kind];
  try {
    const outcome = await api.send(method, `/games/{id}/${path}`, {
      path: { id: entry.game_id, turn: "turn" in entry ? entry.turn : 0 },
      body: { ...entry.body, id: entry.id, after: entry.after, queued: true },
      timeoutMs: 10_000,
    });
    return outcome as Schema<"Outcome">;
  } catch (error) {
    if (error instanceof ApiError && error.problem.held) return "held";
    throw error;
  }
}
