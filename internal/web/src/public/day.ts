import { anonymous as api } from "../shared/api/client";
import type { Schema } from "../shared/api/types";
import type { Source } from "../shared/data/live";
import { upTo } from "../shared/lists";

export type Round = Schema<"PublicRound">;
export type Child = Schema<"PublicRow"> & { division: string; tied: boolean };

export interface Day {
  tournament: Schema<"PublicTournament">;
  standings: Schema<"PublicStandings">;
  rounds: Round[];
}

export function daySource(slug: string): Source<Day> {
  const getStandings = () => api.get("/public/{slug}/standings", { path: { slug } });
  const getRound = (number: number) => api.get("/public/{slug}/rounds/{number}", { path: { slug, number } });
  return {
    api,
    events: `/public/${slug}/events`,
    restMs: 2_000,
    async load() {
      const tournament = await api.get("/public/{slug}", { path: { slug } });
      const [standings, ...rounds] = await Promise.all([
        getStandings(),
        ...upTo(tournament.rounds_seated).map(getRound),
      ]);
      return { tournament, standings, rounds };
    },
    async loadGames(day, gameIds) {
      const fresh = (round: Round) =>
        round.games.some((game) => gameIds.has(game.id)) ? getRound(round.number) : round;
      const [standings, ...rounds] = await Promise.all([getStandings(), ...day.rounds.map(fresh)]);
      return { ...day, standings, rounds };
    },
  };
}

export function childrenOf({ name, rows }: Schema<"PublicDivision">): Child[] {
  return rows.map((row, i) => ({
    ...row,
    division: name,
    tied: row.place !== null && (rows[i - 1]?.place === row.place || rows[i + 1]?.place === row.place),
  }));
}

export function gameOf(round: Round, child: Child): Schema<"PublicGame"> | undefined {
  return round.games.find((game) => game.seats.some((seat) => seat.player_id === child.player_id));
}

/**
 * The game that a child is playing, or else will play next. A game with no score is passed over once a later round
 * has started: its paper sheet is probably on the way to the desk.
 */
export function nextGame(day: Day, child: Child): Schema<"PublicGame"> | undefined {
  const games = day.rounds.flatMap((round) => gameOf(round, child) ?? []);
  const begun = games.filter((game) => game.status !== "ready").pop();
  if (begun?.status === "playing") return begun;
  const from = Math.max(latestStarted(day), (begun?.round ?? 0) + 1);
  return games.find((game) => game.round >= from);
}

export function latestStarted({ rounds }: Day): number {
  return rounds.filter((round) => round.started).pop()?.number ?? 0;
}

/** A hidden child's seat comes without a name. */
export function seatName(seat: Schema<"PublicSeat">): string {
  return seat.name || "Another player";
}
