import type { Schema } from "../api/types";
import { Icon } from "../ui/Icon";
import { listed } from "../words";
import { dayOf, gameName } from "./words";

type Listed = Schema<"ListedGame">;

function standing({ status, preset, totals, winners, names }: Listed): string {
  if (status !== "complete") return "not finished";
  if (preset !== "tic_tac_toe") return totals.join(" – ");
  return winners[0] ? `${names[winners[0] - 1]} won` : "a draw";
}

export function GameList({ games, link }: { games: Listed[]; link(id: string): string }) {
  return (
    <ul class="bare entries">
      {games.map((game) => (
        <li key={game.id}>
          <a class="entry" href={link(game.id)}>
            <span>
              <strong>{listed(game.names)}</strong>
              <small>
                {gameName(game.preset)} · {dayOf(game.created_at)} · {standing(game)}
              </small>
            </span>
            <Icon name="next" />
          </a>
        </li>
      ))}
    </ul>
  );
}
