import type { Schema } from "../shared/api/types";

export type Round = Schema<"PublicRound">;
export type Child = Schema<"PublicRow"> & { division: string; tied: boolean };

export interface Day {
  tournament: Schema<"PublicTournament">;
  standings: Pick<Schema<"PublicStandings">, "final" | "hold_results" | "divisions">;
  rounds: Round[];
}

/** Joins the scores, which come with every update, to the names and tables, which come only when they change. */
export function dayOf({ tournament, children, rounds }: Schema<"PublicSeating">, scores: Schema<"PublicScores">): Day {
  const divisions = scores.divisions.map((division) => ({
    ...division,
    rows: division.rows.flatMap(({ child, ...score }) => {
      const named = children[child];
      return named ? { place: null, ribbon: null, decided_by: null, ...named, ...score } : [];
    }),
  }));
  return {
    tournament,
    standings: { final: scores.final, hold_results: scores.hold_results, divisions },
    rounds: rounds.map((round, r) => {
      const play = scores.rounds[r];
      const games = round.games.map((game, g) => ({
        ...game,
        round: round.number,
        status: play?.statuses[g] ?? "ready",
        totals: play?.totals[g] ?? [],
      }));
      return { ...round, started: play?.started ?? false, games };
    }),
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
