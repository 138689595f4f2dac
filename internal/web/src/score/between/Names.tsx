import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Game, Seat } from "../../shared/api/types";
import { allowSound } from "../../shared/chime";
import { Button } from "../../shared/ui/Button";
import { Badge, Notice } from "../../shared/ui/Notice";
import { SeatMark } from "../../shared/ui/SeatMark";
import { count, wholeName } from "../../shared/words";
import type { AppState } from "../frame/appState";
import { Frame } from "../frame/Frame";
import { GameChoice, RoomClockChoice } from "../frame/Menu";
import { AlreadyScored } from "../frame/OtherTablet";
import { namer } from "../names";
import "./between.css";

export function SeatCard({ seat, children }: { seat: Seat; children?: ComponentChildren }) {
  return (
    <li class={`seat-card seat-${seat.seat}`}>
      <SeatMark seat={seat.seat} />
      <strong dir="auto">{wholeName(seat)}</strong>
      <div class="seat-card-foot">{children}</div>
    </li>
  );
}

/** Asks who is at the table before a game begins. Nothing is sent from here. */
export function Names({ app, game, reseated }: { app: AppState; game: Game; reseated: boolean }) {
  const { tablet } = app;
  const [choosing, setChoosing] = useState(false);
  const { turns, next } = tablet.sheet(game.id);
  const rolls = turns.length === 0 && tablet.saved.session?.pass.first_turn === "roll";
  const { rules } = game;
  const name = namer(game.seats);

  const begin = (firstSeat?: number) => {
    allowSound();
    tablet.save({ place: { table: game.table ?? 0, round: game.round ?? 1, gameId: game.id, firstSeat } });
  };
  const terms = [
    rules.turns && `${count(rules.turns, "turn")} each`,
    rules.seconds && `${count(rules.seconds, "second")} a turn`,
  ];
  return (
    <Frame app={app} round={game.round}>
      <section class="between">
        {reseated && <Notice tone="warn">The organizer has changed the seating at this table.</Notice>}
        <AlreadyScored tablet={tablet} gameId={game.id} />
        <div>
          <h2>Are these your players?</h2>
          <p class="soft">{rolls ? "Each rolls one die, and the lowest starts." : terms.filter(Boolean).join(" · ")}</p>
        </div>
        <ul class="seat-cards">
          {game.seats.map((seat) => (
            <SeatCard key={seat.seat} seat={seat}>
              {!rolls && turns.length === 0 && seat.seat === next?.seat && <Badge icon="play">Goes first</Badge>}
              {seat.stand_in && <Badge icon="people">An adult stand-in plays</Badge>}
              {seat.extra_seconds > 0 && rules.seconds && (
                <Badge icon="clock">{seat.extra_seconds} extra seconds</Badge>
              )}
              {rolls && (
                <Button kind="primary" onClick={() => begin(seat.seat)}>
                  {name(seat.seat)} starts
                </Button>
              )}
            </SeatCard>
          ))}
        </ul>
        {turns.length > 0 && <Notice>This game has begun, and has {count(turns.length, "turn")} so far.</Notice>}
        <div class="between-actions">
          {!rolls && (
            <Button kind="primary" size="large" icon="check" onClick={() => begin()}>
              {turns.length > 0 ? "Yes, carry on" : "Yes, start the game"}
            </Button>
          )}
          <Button kind="quiet" onClick={() => setChoosing(true)}>
            No, someone else is here
          </Button>
        </div>
        {rules.seconds && <RoomClockChoice tablet={tablet} />}
      </section>
      {choosing && <GameChoice tablet={tablet} onClose={() => setChoosing(false)} />}
    </Frame>
  );
}
