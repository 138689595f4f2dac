import { useState } from "preact/hooks";
import type { Game } from "../../shared/api/types";
import { Trouble, useWork } from "../../shared/practice/asking";
import { at } from "../../shared/practice/place";
import { organizerKey } from "../../shared/practice/session";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { uuid } from "../../shared/uuid";
import { listed } from "../../shared/words";
import { api, tokenKey } from "../client";
import { nameOf } from "./story";

export function Finish({ game }: { game: Game }) {
  const [id] = useState(uuid);
  const { busy, failure, run } = useWork();
  const winners = game.winners.map((seat) => nameOf(game, seat));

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
    location.replace(at({ game: id }));
  }

  return (
    <>
      <div class="finish" role="status">
        <span class="finish-ribbon">
          <Icon name="ribbon" />
        </span>
        <h2>
          {winners.length === 0
            ? "It's a draw!"
            : `${listed(winners)} ${winners.length > 1 ? "share the win" : "wins"}!`}
        </h2>
        <p>Well played, everyone.</p>
      </div>
      <Trouble failure={failure} />
      <Button kind="primary" size="large" icon="reroll" busy={busy} onClick={() => run(again)}>
        Play again
      </Button>
      {tokenKey() === organizerKey && (
        <a class="button" href={`/coach${at({ replay: game.id })}`}>
          See the best moves
        </a>
      )}
    </>
  );
}
