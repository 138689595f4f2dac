import { type Day, isPlaying } from "../day/day";

/** The seats of a game whose children the roster no longer has in its round. */
export function goneFrom<Seat extends { player_id?: string }>(
  { seats, round }: { seats: Seat[]; round: number | null },
  player: Day["player"],
): Seat[] {
  return seats.filter(({ player_id }) => {
    const child = player.get(player_id ?? "");
    return child !== undefined && (!isPlaying(child) || child.missed_rounds.includes(round ?? 0));
  });
}
