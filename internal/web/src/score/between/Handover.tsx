import type { Seat } from "../../shared/api/types";
import { Button } from "../../shared/ui/Button";
import { points } from "../../shared/words";
import type { AppState } from "../frame/appState";
import { Frame } from "../frame/Frame";
import { namer } from "../names";
import { resultInWords } from "../play/words";
import type { StoredGame } from "../state/saved";
import { moveOn } from "../state/stage";
import { SeatCard } from "./Names";

function whereNext(seat: Seat, table: number | null, lastRound: boolean): string {
  if (seat.stand_in) return "Thanks for standing in";
  if (lastRound) return "Well played!";
  if (seat.next_bye) return "Sits out the next round";
  if (!seat.next_table) return "Ask the organizer where next";
  return seat.next_table === table ? `Stay at table ${table}` : `Go to table ${seat.next_table}`;
}

/** Tells each child where to go, once the sheet is confirmed. */
export function Handover({ app, stored }: { app: AppState; stored: StoredGame }) {
  const { tablet } = app;
  const { game } = stored;
  const sheet = tablet.sheet(game.id);
  const lastRound = (game.round ?? 0) >= (tablet.saved.session?.pass.round_count ?? 0);
  const cheer = lastRound ? "That was the last round." : "Every point counts.";
  return (
    <Frame app={app} round={game.round}>
      <section class="between between-cheer">
        <div>
          <h2>{resultInWords(sheet, namer(game.seats))}</h2>
          <p class="soft">{game.paper ? "The organizer entered this game from paper." : cheer}</p>
        </div>
        <ul class="seat-cards">
          {game.seats.map((seat) => (
            <SeatCard key={seat.seat} seat={seat}>
              <p class="soft">{points(sheet.totals[seat.seat - 1] ?? 0)}</p>
              <p class="seat-card-next">{whereNext(seat, game.table, lastRound)}</p>
            </SeatCard>
          ))}
        </ul>
        <Button kind="primary" size="large" icon="next" onClick={() => moveOn(tablet, stored)}>
          {lastRound ? "Finish" : "Next game"}
        </Button>
      </section>
    </Frame>
  );
}
