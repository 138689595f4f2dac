import { useLayoutEffect, useRef } from "preact/hooks";
import type { Schema } from "../shared/api/types";
import { upTo } from "../shared/lists";
import { prizePlace } from "../shared/results/awards";
import { Rosette } from "../shared/results/Rosette";
import { tieWords } from "../shared/results/wording";
import { roundName, roundTime } from "../shared/rooms";
import { isolated, listed, ordinal, points } from "../shared/words";
import { type Child, type Day, gameOf, nextGame, seatName } from "./day";
import { Finality } from "./Standings";
import "./child-day.css";

function partners(game: Schema<"PublicGame">, child: Child): string {
  const others = game.seats.filter((seat) => seat.player_id !== child.player_id);
  return `with ${listed(others.map((seat) => isolated(seatName(seat))))}`;
}

function RoundLine({ day, child, number }: { day: Day; child: Child; number: number }) {
  const round = day.rounds[number - 1];
  const game = round && gameOf(round, child);
  const score = child.round_scores[number - 1] ?? null;
  let where = round ? "Not playing" : "Not seated yet";
  if (round?.byes.includes(child.player_id)) where = "A bye: it counts as the average of the other games";
  if (game) where = `Table ${game.table}, ${game.room ? `${isolated(game.room)}, ` : ""}${partners(game, child)}`;
  const scored = game?.totals[game.seats.findIndex((seat) => seat.player_id === child.player_id)];
  if (game?.status === "complete" && (score ?? 0) > (scored ?? 0)) {
    where += ". The game was not played out, so it counts as the average of the other games";
  }
  return (
    <li class="line">
      <span class="line-name">
        {roundName(day.tournament, number)} <small>{where}</small>
      </span>
      <span class="line-score">
        {score ?? "–"} {game?.status === "playing" && <small>so far</small>}
      </span>
    </li>
  );
}

/** One child's tables and results. */
export function ChildDay({ day, child }: { day: Day; child: Child }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  const game = nextGame(day, child);
  const time = game?.status === "ready" && roundTime(day.tournament, game.round);
  const { final } = day.standings;
  return (
    <>
      <div class="child-head">
        <h2 ref={heading} tabIndex={-1}>
          <bdi>{child.name}</bdi>
        </h2>
        <p class="soft">{child.division}</p>
      </div>
      {game && (
        <p class="child-table">
          <span>
            {game.status === "playing" ? "Playing now" : "Next"}: round {game.round}
            {time && ` at ${time}`}
          </span>
          <strong>Table {game.table}</strong>
          {game.room && <bdi class="child-room">{game.room}</bdi>}
          <span>{partners(game, child)}</span>
        </p>
      )}
      {child.place !== null && (
        <div class="card child-result">
          {final && child.ribbon && <Rosette place={prizePlace(child)} />}
          <div>
            <strong>
              {child.tied && "Tied for "}
              {ordinal(child.place)} place{!final && " so far"}
            </strong>
            <p>{points(child.total)} in all</p>
            {child.decided_by && <p class="soft">{tieWords(child.decided_by)}</p>}
            <Finality final={final} />
          </div>
        </div>
      )}
      {day.standings.hold_results ? (
        <p class="soft">Scores and places come at the ceremony.</p>
      ) : (
        child.guest && <p class="card">{points(child.total)} in all, as a guest</p>
      )}
      <ol class="lines">
        {upTo(day.tournament.round_count).map((number) => (
          <RoundLine key={number} day={day} child={child} number={number} />
        ))}
      </ol>
      <a class="button" href="#view=find">
        Find another child
      </a>
    </>
  );
}
