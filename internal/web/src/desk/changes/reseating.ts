import { ApiError } from "../../shared/api/client";
import type { Schema } from "../../shared/api/types";
import { listed } from "../../shared/words";

/** What a change does to the seating, as its reply says. */
export type Reseating = Omit<Schema<"Attendance">, "players">;

/** The query of a request that can move a child. The desk never lets the server guess that a game has not begun. */
export interface RoomQuery {
  under_way: true;
  dry_run?: boolean;
  not_begun?: string[];
}

/** Sends one change. It is called for each rehearsal and then for real, so it must do nothing else. */
export type Send<Reply> = (query: RoomQuery) => Promise<Reply>;

export function reseatingOf(reply: unknown): Reseating {
  const none = { moved: [], voided_game_ids: [], new_game_ids: [], assumed_begun: [], left_waiting: [] };
  return { ...none, ...(reply as Partial<Reseating> | undefined) };
}

/** What a change would do, found by a dry run. */
export interface Rehearsal {
  /** The games of which only a person can say whether they have begun. */
  questions: string[];
  /** Left out when the change cannot be made while those games are under way. */
  effects?: Reseating;
}

export function roomQuery(notBegun: string[]): RoomQuery {
  return { under_way: true, not_begun: notBegun.length > 0 ? notBegun : undefined };
}

export async function rehearse(send: Send<unknown>, notBegun: string[]): Promise<Rehearsal> {
  try {
    const effects = reseatingOf(await send({ ...roomQuery(notBegun), dry_run: true }));
    return { questions: effects.assumed_begun.map(({ game_id }) => game_id), effects };
  } catch (error) {
    if (error instanceof ApiError && error.code === "game_under_way")
      return { questions: error.problem.game_ids ?? [] };
    throw error;
  }
}

export function disturbs({ moved, voided_game_ids, left_waiting }: Reseating): boolean {
  return moved.length + voided_game_ids.length + left_waiting.length > 0;
}

type Move = Pick<Schema<"Move">, "player_id" | "round" | "from_table" | "to_table" | "bye">;

/** Each child's moves together, since a child is told once. */
export function byChild<One extends Move>(moves: One[]): [playerId: string, moves: One[]][] {
  const children = new Map<string, One[]>();
  for (const move of [...moves].sort((a, b) => a.round - b.round)) {
    children.set(move.player_id, [...(children.get(move.player_id) ?? []), move]);
  }
  return [...children];
}

/** The rest of a sentence that begins with the child's name. */
export function movesInWords(moves: Move[]): string {
  const words = moves.map(({ round, from_table: from, to_table: to, bye }) => {
    if (bye) return `has a bye in round ${round}`;
    if (to === null) return from === null ? `has no table in round ${round}` : `leaves table ${from} in round ${round}`;
    if (from === null) return `joins table ${to} in round ${round}`;
    if (from === to) return `stays at table ${to} with another sheet in round ${round}`;
    return `moves from table ${from} to table ${to} in round ${round}`;
  });
  return `${listed(words)}.`;
}
