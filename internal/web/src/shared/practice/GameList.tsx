import type { Schema } from "../api/types";
import { listed } from "../words";
import { Line, Listing } from "./Listing";
import { dayOf, gameName } from "./words";

type Listed = Schema<"ListedGame">;

function standing({ status, preset, totals, winners, names }: Listed): string {
  if (status !== "complete") return "not finished";
  if (preset !== "tic_tac_toe") return totals.join(" – ");
  return winners[0] ? `${names[winners[0] - 1]} won` : "a draw";
}

export function GameList({ games, link }: { games: Listed[]; link(id: string): string }) {
  return (
    <Listing>
      {games.map((game) => (
        <Line
          key={game.id}
          href={link(game.id)}
          name={listed(game.names)}
          detail={`${gameName(game.preset)} · ${dayOf(game.created_at)} · ${standing(game)}`}
        />
      ))}
    </Listing>
  );
}
