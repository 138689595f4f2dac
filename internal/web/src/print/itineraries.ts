import type { Game } from "../shared/api/types";
import { byName } from "../shared/lists";
import { isExpected } from "../shared/results/awards";
import { isolated, listed } from "../shared/words";
import type { Day } from "./day";

/** Where a child is in one round. */
export interface Stop {
  game?: Game;
  /** The table's number, or a word for having none. */
  table: string;
  partners: string;
  starts: boolean;
}

export interface Itinerary {
  id: string;
  name: string;
  division: string;
  school: string;
  /** One for each seated round. */
  stops: Stop[];
}

function stopsOf({ rounds, tournament }: Day): Map<string, Stop>[] {
  return rounds.map(({ games, byes }) => {
    const stops = new Map<string, Stop>(byes.map((id) => [id, { table: "Bye", partners: "", starts: false }]));
    for (const game of games) {
      for (const seat of game.seats) {
        if (!seat.player_id) continue;
        const partners = listed(game.seats.filter((other) => other !== seat).map((other) => isolated(other.name)));
        const starts = tournament.first_turn === "balanced" && seat.seat === game.first_seat;
        stops.set(seat.player_id, { game, table: String(game.table), partners, starts });
      }
    }
    return stops;
  });
}

/** Every child who has a table or should have one, by name. */
export function itineraries(day: Day): Itinerary[] {
  const rounds = stopsOf(day);
  if (rounds.length === 0) return [];
  const nowhere: Stop = { table: "–", partners: "", starts: false };
  return day.standings.divisions
    .flatMap((division) =>
      division.rows
        .filter((row) => isExpected(row) || rounds.some((round) => round.has(row.player_id)))
        .map(({ player_id: id, name, school }) => ({
          id,
          name,
          school,
          division: division.name,
          stops: rounds.map((round) => round.get(id) ?? nowhere),
        })),
    )
    .sort(byName);
}
