import { useState } from "preact/hooks";
import type { Game } from "../../shared/api/types";
import { Failure, useAction } from "../../shared/data/action";
import { href } from "../../shared/fragment";
import { nameOf } from "../../shared/game/story";
import { api, who } from "../../shared/practice/player";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { uuid } from "../../shared/uuid";
import { listed } from "../../shared/words";
import { Say } from "../voice/ReadAloud";

export function Finish({ game }: { game: Game }) {
  const [id] = useState(uuid);
  const action = useAction();
  const winners = game.winners.map((seat) => nameOf(game, seat));
  const result =
    winners.length === 0 ? "It's a draw!" : `${listed(winners)} ${winners.length > 1 ? "share the win" : "wins"}!`;

  async function again() {
    const seats = game.seats.filter((seat) => !seat.computer);
    const body = {
      id,
      rules: game.rules,
      players: seats.map(({ name }) => name),
      children: seats.flatMap(({ seat, child_id }) => (child_id ? { seat, child_id } : [])),
      computer: game.seats.find((seat) => seat.computer)?.computer,
    };
    await api.post("/games", { body });
    location.replace(href({ game: id }));
  }

  return (
    <>
      <div class="finish" role="status">
        <span class="finish-ribbon">
          <Icon name="ribbon" />
        </span>
        <h2>{result}</h2>
        <p>Well played, everyone.</p>
        <Say>{`${result} Well played, everyone.`}</Say>
      </div>
      <Failure action={action} />
      <Button kind="primary" size="large" icon="reroll" busy={action.busy} onClick={() => action.run(again)}>
        Play again
      </Button>
      {who() === "organizer" && (
        <a class="button" href={`/desk${href({ replay: game.id })}`}>
          See the best moves
        </a>
      )}
    </>
  );
}
