import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Schema } from "../../shared/api/types";

export type Player = Schema<"Player">;
export type Sheet = Schema<"Sheet">;
export type Pass = Schema<"Pass">;
export type Reseating = Pick<Schema<"Attendance">, "moved" | "new_game_ids" | "voided_game_ids">;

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
  /** Waits for a change, says who it moved, and fetches the day again. */
  change<Reply>(request: Promise<Reply>): Promise<Reply>;
  openGame(id: string): void;
}

export const DayContext = createContext<Day | undefined>(undefined);

export function useDay(): Day {
  const day = useContext(DayContext);
  if (!day) throw new Error("This part belongs inside a tournament's page.");
  return day;
}

/** The child is seated when rounds are drawn. */
export function isPlaying({ status }: Player): boolean {
  return status === "registered" || status === "checked_in";
}

/** The first round with a game still to finish, or else the last. */
export function currentRound({ sheets, tournament }: Day): number {
  const open = sheets.filter((sheet) => sheet.status !== "complete");
  return open.reduce((first, sheet) => Math.min(first, sheet.round), Math.max(tournament.rounds_seated, 1));
}
