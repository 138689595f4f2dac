import type { Game, Mark, Schema } from "../../shared/api/types";
import { browserStore } from "../../shared/storage";

const key = "contig.score";
const format = 1;

export interface Session {
  token: string;
  /** Kept to sign in again by itself, as it must when a restored server has never heard of the token. */
  code: string;
  pass: Schema<"Post">;
}

/** A game as the server last showed it. */
export interface StoredGame {
  /** While this tablet's entries are held, their version of the game. */
  game: Game;
  /** The game accounts for this tablet's entries up to this order. Later ones are previewed on top of it. */
  through: number;
  void?: boolean;
  /** Why this tablet's entries are held. */
  held?: string;
}

/** Where the tablet is in the day. */
export interface Place {
  table: number;
  /** No earlier round is offered. */
  round: number;
  /** The game whose names were confirmed. */
  gameId?: string;
  /** Who won the roll to start. It is sent only with the first turn, because any entry fixes the round's seating. */
  firstSeat?: number;
}

/** All that the tablet remembers besides its outbox. The server can give it all again. */
export interface Saved {
  format: typeof format;
  session?: Session;
  games: Record<string, StoredGame>;
  place?: Place;
  /** By table, where the tablet was when it went to another. */
  left?: Record<number, Place | undefined>;
  /** Games whose score sheet was confirmed here. */
  confirmed: string[];
  /** For each game, the latest turn whose time for a challenge is over. */
  revealedIn?: Record<string, string | undefined>;
  /** The same for whichever game was scored last, as an earlier release kept it. */
  revealed?: string;
  /** The pass's tables that have a game. */
  seated?: number[];
  /** What the desk calls this tablet. */
  name?: string;
  /** For each game, how many of this tablet's entries lost a conflict. Until the table is told, the board as it was shown. */
  overruled?: Record<string, { entries: number; shown?: Mark[] }>;
  roomClock: boolean;
  sound: boolean;
}

export function loadSaved(): Saved {
  const found = browserStore.get<Partial<Saved>>(key, {});
  return { format, games: {}, confirmed: [], roomClock: false, sound: true, ...(found.format === format && found) };
}

export function storeSaved(saved: Saved): void {
  browserStore.set(key, saved);
}
