import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { Notice } from "../../shared/ui/Notice";
import { listed } from "../../shared/words";
import { namer } from "../names";
import { paperChanges } from "../play/words";
import type { Tablet } from "../state/tablet";

/** Tells a table that the organizer chose another version of its game than the one that was entered here. */
export function Overruled({ tablet }: { tablet: Tablet }) {
  const { overruled = {}, games, place, session } = tablet.saved;
  const [id = "", loss] = Object.entries(overruled).find(([id, { shown }]) => shown && id in games) ?? [];
  const stored = games[id];
  if (!stored || !loss?.shown) return null;

  const { game } = stored;
  const { marks, totals, next } = tablet.view(id);
  const name = namer(game.seats);
  const playsOn = next && !stored.void && place?.gameId === id;
  // Where children score, the tablet is the board.
  const paper = playsOn && session?.pass.scored_by !== "children" && paperChanges(loss.shown, marks);
  const close = () => tablet.save({ overruled: { ...overruled, [id]: { entries: loss.entries } } });
  return (
    <Dialog
      title="The organizer chose another version"
      actions={
        <Button kind="primary" size="large" icon="check" onClick={close}>
          OK
        </Button>
      }
    >
      <p>
        Round {game.round} at table {game.table} had two versions, and this tablet's is not the one that counts.
      </p>
      <p>
        <b>
          {stored.void
            ? "That game is called off."
            : `The score is ${listed(game.seats.map(({ seat }) => `${name(seat)} ${totals[seat - 1]}`))}.`}{" "}
          {playsOn && `${name(next.seat)} plays next.`}
        </b>
      </p>
      {paper && <Notice tone="warn">{paper}</Notice>}
    </Dialog>
  );
}
