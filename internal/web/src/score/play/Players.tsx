import type { Judged } from "../../shared/game/judge";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { SeatMark } from "../../shared/ui/SeatMark";
import { classes } from "../../shared/words";
import type { Table } from "./useTurn";
import type { News } from "./words";
import "./players.css";

/** Each player's total, and whose turn it is. */
export function Players({ table }: { table: Pick<Table, "game" | "view" | "name" | "seat"> }) {
  const { game, view, name } = table;
  return (
    <ul class={classes("players", game.seats.length > 2 && "players-many")} aria-label="Scores">
      {game.seats.map(({ seat }) => {
        const up = seat === table.seat;
        return (
          <li key={seat} class={classes("player", `seat-${seat}`, up && "player-up")} aria-current={up}>
            <SeatMark seat={seat} />
            <span class="player-who">
              <strong>{name(seat)}</strong>{" "}
              {up && (
                <small>
                  <Icon name="play" /> to play
                </small>
              )}
              {view.out.includes(seat) && <small>is out</small>}
            </span>{" "}
            <span class="player-score">
              <span class="player-total">{view.totals[seat - 1]}</span>{" "}
              {view.open && view.last?.seat === seat && <span class="player-maybe">+{view.open.worth}?</span>}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

const welcome: News = {
  tone: "info",
  icon: "info",
  headline: "A turn is four taps",
  detail: "The three dice, then the square that the player marks.",
};

/** What just happened, in words. */
export function NewsCard({ table, onFix }: { table: Table; onFix?(turn: Judged): void }) {
  const { tone, icon, headline, detail, paper } = table.news ?? welcome;
  const { last } = table.view;
  return (
    <div class={classes("news", `tone-${tone}`, [headline, detail, paper].join("").length > 80 && "news-long")}>
      <span class="news-icon">
        <Icon name={icon} />
      </span>
      <div class="news-words" role="status">
        <strong>{headline}</strong>
        <p>
          {detail} {paper && <b>{paper}</b>}
        </p>
      </div>
      {onFix && last && !table.draft.undone && (
        <Button size="small" aria-label="Fix the last turn" onClick={() => onFix(last)}>
          Fix
        </Button>
      )}
    </div>
  );
}
