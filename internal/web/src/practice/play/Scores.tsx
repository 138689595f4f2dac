import type { Game } from "../../shared/api/types";
import { strikes, tell } from "../../shared/game/story";
import { Dice } from "../../shared/ui/Die";
import { SeatMark } from "../../shared/ui/SeatMark";
import { classes, count } from "../../shared/words";

export function Scores({ game, active }: { game: Game; active?: number }) {
  const { ends } = game.rules;
  return (
    <ol class={classes("bare scores", game.seats.length > 4 && "scores-many")} aria-label="Players">
      {game.seats.map(({ seat, name }) => {
        const missed = ends === "turns" ? 0 : strikes(game, seat);
        return (
          <li key={seat} class={`seat-${seat}`} aria-current={seat === active}>
            {ends !== "line" && <SeatMark seat={seat} />}
            <span class="scores-name">
              <bdi>{name}</bdi>
              {missed > 0 && <small>{game.out.includes(seat) ? "Out" : count(missed, "strike")}</small>}
            </span>
            <strong>{ends === "line" ? "XO"[seat - 1] : game.totals[seat - 1]}</strong>
          </li>
        );
      })}
    </ol>
  );
}

/** The latest so many turns, in words. */
export function News({ game, turns }: { game: Game; turns: number }) {
  return (
    <div class="news" role="status">
      {game.turns.slice(Math.max(game.turns.length - turns, 0)).map((turn) => (
        <div key={turn.id} class={`seat-${turn.seat}`}>
          <Dice values={turn.dice} />
          <p>{tell(game, turn).join(" ")}</p>
        </div>
      ))}
    </div>
  );
}
