// A tablet's outbox as a file, for when the tablet can no longer reach the server. It holds no name and no token.

import { type Api, ApiError, isMissing } from "../api/client";
import { type Entry, inOrder, isEntry, sendEntry } from "./entry";

const fileFormat = 1;

export function writeOutboxFile(entries: Entry[], savedAt: Date): string {
  return JSON.stringify({ contig_outbox: fileFormat, saved_at: savedAt.toISOString(), entries }, null, 2);
}

/** Returns a file's entries in sending order, or throws an error whose message can be shown. */
export function readOutboxFile(text: string): Entry[] {
  let file: { contig_outbox?: unknown; entries?: unknown } | null = null;
  try {
    file = JSON.parse(text);
  } catch {
    // Refused below, like any other file that is not an outbox.
  }
  if (typeof file?.contig_outbox !== "number") {
    throw new Error("This is not a file saved by a Contig tablet. Its name starts with contig-outbox.");
  }
  if (file.contig_outbox > fileFormat) {
    throw new Error("This file was saved by a newer Contig. Update this one, and try again.");
  }
  if (!Array.isArray(file.entries) || !file.entries.every(isEntry)) {
    throw new Error("This file is damaged. Save it from the tablet again.");
  }
  return inOrder(file.entries);
}

/** How many of a file's entries met each fate. */
export interface OutboxReport {
  applied: number;
  /** The server had these already. */
  known: number;
  /** These wait among the conflicts, for the organizer to settle. */
  held: number;
  refused: { entry: Entry; why: string }[];
}

/**
 * Takes a saved outbox in, with the caller's token. Taking the same file twice changes nothing.
 * It throws if the file cannot be read, or if the server cannot be reached or wants a sign-in.
 */
export async function importOutboxFile(
  api: Api,
  text: string,
  onProgress?: (done: number, total: number) => void,
): Promise<OutboxReport> {
  const entries = readOutboxFile(text);
  const report: OutboxReport = { applied: 0, known: 0, held: 0, refused: [] };
  const logs = new Map<string, Set<string>>();
  for (const [i, entry] of entries.entries()) {
    try {
      if (!logs.has(entry.game_id)) {
        const log = await api.get("/games/{id}/log", { path: { id: entry.game_id } }).catch(async (error: unknown) => {
          if (!isMissing(error)) throw error;
          // A restore has lost the game, so its entries are to be held.
          const path = { id: entry.tournament_id };
          await api.post("/tournaments/{id}/unknown-games", { path, body: { id: entry.game_id } });
          return { items: [] };
        });
        logs.set(entry.game_id, new Set(log.items.map((stored) => stored.id)));
      }
      if (logs.get(entry.game_id)?.has(entry.id)) report.known++;
      else if ((await sendEntry(api, entry)) === "held") report.held++;
      else report.applied++;
    } catch (error) {
      if (!(error instanceof ApiError) || error.temporary || error.status === 401) throw error;
      report.refused.push({ entry, why: error.message });
    }
    onProgress?.(i + 1, entries.length);
  }
  return report;
}
