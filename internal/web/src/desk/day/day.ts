import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Schema } from "../../shared/api/types";
import { some } from "../../shared/words";
import type { Reseating, Send } from "../changes/reseating";

export type Player = Schema<"Player">;
export type Sheet = Schema<"Sheet">;
export type Pass = Schema<"Pass">;
export type Change = NonNullable<Schema<"Undoable">["change"]>;

/** One tournament as every step sees it, kept up to date. */
export interface Day {
  /** For routes that start /tournaments/{id}. */
  path: { id: string };
  account: Schema<"Account">;
  tournament: Schema<"Tournament">;
  players: Player[];
  player: ReadonlyMap<string, Player>;
  /** The games that count, by sheet number. */
  sheets: Sheet[];
  /** Every game by its id, void ones too. */
  sheet: ReadonlyMap<string, Sheet>;
  conflicts: Schema<"Conflict">[];
  /** The tables that have called a judge. */
  hands: Schema<"Hand">[];
  /** The passes for scoring. */
  passes: Pass[];
  /** The passes for check-in and for the projector. */
  jobPasses: Pass[];
  notes: Schema<"Notes">;
  address: Schema<"Address">;
  /** The last contact, or null for none yet, of each table that has a pass to itself. */
  tablets: ReadonlyMap<number, string | null>;
  /** The same, with the tables where a tablet is using a pass for many. */
  contacts: ReadonlyMap<number, string | null>;
  /** Beginnings of keys for useLoad: the first is fetched again when anything but a turn changes, and the second with turns too. */
  rosterKey: string[];
  playKey: string[];
  todo: Schema<"Todo">;
  /** The change that Undo would take back. */
  latest?: Change;
  /** What this organizer's last change on this page did. */
  made?: Reseating;
  /** Waits for a change that can move nobody, and fetches the day again. */
  change<Reply>(request: Promise<Reply>): Promise<Reply>;
  /**
   * Makes a change that may move a child: `reseat((query) => api.patch(route, { path, query, body }))`. If anyone
   * would move, the organizer is shown first, and saying no throws an error with no message.
   */
  reseat<Reply>(send: Send<Reply>): Promise<Reply>;
  openGame(id: string): void;
}

export const DayContext = createContext<Day | undefined>(undefined);

export function useDay(): Day {
  const day = useContext(DayContext);
  if (!day) throw new Error("This part belongs inside a tournament's page.");
  return day;
}

/** The child is seated when rounds are drawn. */
export function isPlaying({ status, erased }: Player): boolean {
  return (status === "registered" || status === "checked_in") && !erased;
}

/** The last round that has started, or 0. */
export function startedRound({ sheets }: Day): number {
  return sheets.reduce((last, { round, round_started }) => (round_started ? Math.max(last, round) : last), 0);
}

/** The round that the room is at. A sheet that is still out does not hold it back, unless nothing else is left. */
export function currentRound(day: Day): number {
  const started = startedRound(day);
  const open = day.sheets.filter(({ status }) => status !== "complete");
  const live = open.filter(({ status, round }) => status === "playing" || round >= started);
  const last = Math.max(day.tournament.rounds_seated, 1);
  return (live.length > 0 ? live : open).reduce((first, { round }) => Math.min(first, round), last);
}

/** A child's games that count, by round. */
export function gamesOf({ sheets }: Day, { id }: Player): Sheet[] {
  return sheets.filter(({ seats }) => seats.some((seat) => seat.player_id === id)).sort((a, b) => a.round - b.round);
}

/** "sheet 104", "sheets 104 and 109". */
export function sheetsName(sheets: { number: number }[], most = 12): string {
  const numbers = sheets.map(({ number }) => number).sort((a, b) => a - b);
  return `${numbers.length === 1 ? "sheet" : "sheets"} ${some(numbers, most)}`;
}
