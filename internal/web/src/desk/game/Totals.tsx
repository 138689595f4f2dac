import type { Game } from "../../shared/api/types";
import { SeatMark } from "../../shared/ui/SeatMark";
import "./game.css";

export function Totals({ game }: { game: Game }) {
  return (
    <ul class="totals">
      {game.seats.map(({ seat, name }) => (
        <li key={seat} class={`seat-${seat}`}>
          <SeatMark seat={seat} />
          <bdi>{name}</bdi>
          <b>{game.totals[seat - 1]}</b>
        </li>
      ))}
    </ul>
  );
}
