import type { Game, Schema } from "../shared/api/types";
import { byName } from "../shared/lists";
import { isExpected } from "../shared/results/awards";
import { isolated, listed } from "../shared/words";
import type { Day, Order } from "./day";

/** Where a child is in one round. */
export interface Stop {
  game?: Game;
  /** The table's number, or a word for having none. */
  table: string;
  partners: string;
  starts: boolean;
}

export interface Itinerary extends Schema<"Player"> {
  /** The room of the child's first game, or else the division's. */
  room: string;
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

/** The whole roster. Children with no school or room come after those who have one. */
export function everyItinerary(day: Day, order: Order): Itinerary[] {
  const rounds = stopsOf(day);
  const nowhere: Stop = { table: "–", partners: "", starts: false };
  const divisions = new Map(day.tournament.divisions.map((division, i) => [division.id, { ...division, i }]));
  const position = (child: Itinerary) => divisions.get(child.division_id)?.i ?? 0;
  const byText = (a: string, b: string) => Number(!a) - Number(!b) || byName({ name: a }, { name: b });
  const first = (a: Itinerary, b: Itinerary) => {
    if (order === "division") return position(a) - position(b);
    return order === "name" ? 0 : byText(a[order], b[order]);
  };
  return day.players
    .map((player) => {
      const stops = rounds.map((round) => round.get(player.id) ?? nowhere);
      const game = stops.find((stop) => stop.game)?.game;
      return { ...player, stops, room: (game ? game.room : divisions.get(player.division_id)?.room) ?? "" };
    })
    .sort((a, b) => first(a, b) || byName(a, b));
}

/** Every child who has a table or should have one. */
export function itineraries(day: Day, order: Order): Itinerary[] {
  return everyItinerary(day, order).filter((child) => isExpected(child) || child.stops.some(({ game }) => game));
}

/** Whether a child's games are in more than one room, so that each table needs its room beside it. */
export function changesRoom({ room, stops }: Itinerary): boolean {
  return stops.some(({ game }) => game && (game.room ?? "") !== room);
}
