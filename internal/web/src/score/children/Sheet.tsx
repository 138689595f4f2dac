import { useState } from "preact/hooks";
import { Agree } from "../../shared/game/Agree";
import { TurnCard } from "../../shared/game/TurnCard";
import { Dialog } from "../../shared/ui/Dialog";
import { ScoreSheet } from "../play/ScoreSheet";
import { resultInWords } from "../play/words";
import type { ChildrenPlay } from "./useGame";

/** The score sheet, on which a tap shows a turn and changes nothing. */
function Sheet({ play }: { play: ChildrenPlay }) {
  const { game, sheet, view, name } = play;
  const [shownId, show] = useState<string>();
  const shown = sheet.turns.find(({ id }) => id === shownId);
  return (
    <>
      <ScoreSheet table={play} onFix={({ id }) => show(id)} />
      {shown && (
        <Dialog title={`${name(shown.seat)}'s turn`} onClose={() => show(undefined)}>
          <TurnCard
            large
            rules={game.rules}
            turn={shown}
            name={name}
            open={shown.id === view.last?.id ? view.open : undefined}
          />
          <p class="soft">Not what happened? Call a judge.</p>
        </Dialog>
      )}
    </>
  );
}

export function SheetDialog({ play, onClose }: { play: ChildrenPlay; onClose(): void }) {
  return (
    <Dialog title="Score sheet" class="sheet-dialog" onClose={onClose}>
      <Sheet play={play} />
    </Dialog>
  );
}

/** Each child confirms their own total. If a judge changes one meanwhile, all confirm again. */
export function FinalSheet({ play, onAgreed }: { play: ChildrenPlay; onAgreed(): void }) {
  const { game, sheet, name } = play;
  return (
    <div class="final">
      <div class="final-head">
        <h2>{resultInWords(sheet, name)}</h2>
      </div>
      <Sheet play={play} />
      <div class="final-actions">
        <Agree
          key={String(sheet.totals)}
          players={game.seats.map(({ seat }) => ({ seat, name: name(seat) }))}
          says="I agree"
          detail={(seat) => sheet.totals[seat - 1]}
          onAgreed={onAgreed}
        />
      </div>
    </div>
  );
}
