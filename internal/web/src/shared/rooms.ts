// Where a table is, and when a round begins.
import type { Schema } from "./api/types";
import { english } from "./words";

/** The name of a table's room, or "" if it is in none. */
export function roomOf({ rooms }: { rooms: Schema<"Room">[] }, table: number): string {
  return rooms.find((room) => room.first_table <= table && table <= room.last_table)?.name ?? "";
}

/** "9:25 AM", or "" for a round that has no time. It is the venue's clock, whatever the reader's time zone. */
export function roundTime({ round_times }: { round_times: string[] }, round: number): string {
  const time = round_times[round - 1];
  return time
    ? new Date(`2000-01-01T${time}:00Z`).toLocaleTimeString(english(), { timeStyle: "short", timeZone: "UTC" })
    : "";
}

/** "Round 2 at 9:25 AM", or "Round 2". */
export function roundName(tournament: { round_times: string[] }, round: number): string {
  const time = roundTime(tournament, round);
  return time ? `Round ${round} at ${time}` : `Round ${round}`;
}
