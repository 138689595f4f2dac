import type { Game } from "../../shared/api/types";
import { spaced, unbracketed } from "../../shared/game/signs";
import { nameOf, strikes, tell } from "../../shared/game/story";
import { TurnCard } from "../../shared/game/TurnCard";
import { Dice } from "../../shared/ui/Die";
import { SeatMark } from "../../shared/ui/SeatMark";
import { classes, count } from "../../shared/words";
import { isJunior } from "../setup/age";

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

/** The latest so many turns: in words, or for juniors in pictures. */
export function News({ game, turns }: { game: Game; turns: number }) {
  const shown = game.turns.slice(Math.max(game.turns.length - turns, 0));
  if (isJunior(game.rules)) {
    const plain = <Move extends { equation?: string }>(move: Move) => ({
      ...move,
      equation: move.equation && spaced(unbracketed(move.equation)),
    });
    return (
      <div class={classes("news-cards", game.rules.ends === "line" && "news-no-points")}>
        {shown.map((turn) => (
          <TurnCard
            key={turn.id}
            rules={game.rules}
            turn={{ ...plain(turn), challenge: turn.challenge && plain(turn.challenge) }}
            name={(seat) => nameOf(game, seat)}
          />
        ))}
      </div>
    );
  }
  return (
    <div class="news" role="status">
      {shown.map((turn) => (
        <div key={turn.id} class={`seat-${turn.seat}`}>
          <Dice values={turn.dice} />
          <p>{tell(game, turn).join(" ")}</p>
        </div>
      ))}
    </div>
  );
}
