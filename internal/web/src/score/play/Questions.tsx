import type { Judged } from "../../shared/game/judge";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { Dice } from "../../shared/ui/Die";
import { Icon } from "../../shared/ui/Icon";
import { asEntered } from "./TurnEditor";
import type { Table } from "./useTurn";

export interface QuestionProps {
  table: Table;
  turn: Judged;
  onClose(): void;
}

/** A turn's dice and its square, large. */
export function Claim({ turn }: { turn: Judged }) {
  return (
    <p class="claim">
      {turn.equation ? <span class="claim-equation">{turn.equation}</span> : <Dice values={turn.dice} />}
      {turn.square !== undefined && (
        <>
          <Icon name="next" />
          <strong>{turn.square}</strong>
        </>
      )}
    </p>
  );
}

/** "Wrong", tapped after the square: the pen and the tap often come before the child has finished speaking. */
export function WrongAfterAll({ table, turn, onClose }: QuestionProps) {
  const rule = (wrong: boolean) => {
    if (wrong !== Boolean(turn.wrong)) table.correct(turn, { ...asEntered(turn), wrong: wrong || undefined });
    onClose();
  };
  return (
    <Dialog
      title={`Was ${table.name(turn.seat)}'s calculation wrong?`}
      onClose={onClose}
      actions={
        <>
          <Button size="large" onClick={() => rule(false)}>
            It was right
          </Button>
          <Button kind="danger" size="large" icon="close" onClick={() => rule(true)}>
            It was wrong
          </Button>
        </>
      }
    >
      <Claim turn={turn} />
      <p>The screen keeps the verdict to itself until a challenge or the next roll.</p>
    </Dialog>
  );
}

/** A second undo drops the dice of the first, so a double tap must not be enough. */
export function UndoAgain({ table, turn, onClose }: QuestionProps) {
  const undo = () => {
    table.reroll();
    table.undo();
    onClose();
  };
  return (
    <Dialog
      title={
        turn.challenge ? "Take back the challenge before it too?" : `Take back ${table.name(turn.seat)}'s turn too?`
      }
      onClose={onClose}
      actions={
        <>
          <Button size="large" onClick={onClose}>
            No
          </Button>
          <Button kind="danger" size="large" icon="undo" onClick={undo}>
            Take it back
          </Button>
        </>
      }
    >
      <Claim turn={turn} />
      <p>To change one earlier turn and keep the rest, open the Sheet and tap it.</p>
    </Dialog>
  );
}
