import { useState } from "preact/hooks";
import { sameDice } from "../../shared/game/arithmetic";
import { leavesDice } from "../../shared/game/judge";
import type { ChallengeInput } from "../../shared/outbox/entry";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { SeatMark } from "../../shared/ui/SeatMark";
import { Claim, type QuestionProps } from "./Questions";
import { asEntered, CheckTaps, type Taps, TapsEditor } from "./TurnEditor";
import { couldBeMisTap } from "./view";

interface Props extends QuestionProps {
  /** The seats that were out when the turn was played. */
  out: number[];
  onSettle(challenge: ChallengeInput): void;
}

/** Takes a challenge. Until it can no longer be called off, it looks the same whether the move was right or not. */
export function Challenge({ table, turn, out, onSettle, onClose }: Props) {
  const { game, name } = table;
  const rivals = game.seats.map(({ seat }) => seat).filter((seat) => seat !== turn.seat && !out.includes(seat));
  const [seat, setSeat] = useState(rivals.length === 1 ? rivals[0] : undefined);
  const [checking, setChecking] = useState(false);

  if (seat === undefined) {
    return (
      <Dialog title="Who challenges?" onClose={onClose}>
        {rivals.map((rival) => (
          <Button key={rival} size="large" onClick={() => setSeat(rival)}>
            <SeatMark seat={rival} /> {name(rival)}
          </Button>
        ))}
      </Dialog>
    );
  }
  if (leavesDice(turn)) return <Steal table={table} turn={turn} seat={seat} onSettle={onSettle} onClose={onClose} />;

  const settle = (wrong?: true) => onSettle({ seat, wrong });
  if (checking) return <CheckTaps table={table} turn={turn} onChecked={settle} />;

  const judge = () => (couldBeMisTap(turn) ? setChecking(true) : settle());
  const heard = Boolean(turn.equation || turn.wrong);
  return (
    <Dialog
      title={heard ? `${name(seat)} challenges ${name(turn.seat)}?` : `Was ${name(turn.seat)}'s calculation right?`}
      onClose={onClose}
      actions={
        heard ? (
          <Button kind="primary" size="large" icon="flag" onClick={judge}>
            Yes, give the verdict
          </Button>
        ) : (
          <>
            <Button kind="danger" size="large" icon="close" onClick={() => settle(true)}>
              It was wrong
            </Button>
            <Button kind="primary" size="large" icon="check" onClick={judge}>
              It was right
            </Button>
          </>
        )
      }
    >
      <Claim turn={turn} />
      <p>
        {heard
          ? `If the move was right, ${name(turn.seat)} gains a bonus point. If not, ${name(seat)} gains its points.`
          : `${name(seat)} challenges. Go by what ${name(turn.seat)} said aloud while marking.`}
      </p>
    </Dialog>
  );
}

/** A challenger's try at dice that were passed or timed out. The dice are shown too, in case one was mis-tapped. */
function Steal({ table, turn, seat, onSettle, onClose }: Omit<Props, "out"> & { seat: number }) {
  const [taps, setTaps] = useState<Taps>({ dice: turn.dice });
  const settle = (wrong?: true) => {
    if (!sameDice(taps.dice, turn.dice))
      table.correct(turn, { ...asEntered(turn), dice: taps.dice, equation: undefined });
    onSettle({ seat, square: taps.square, cell: taps.cell, wrong });
  };
  return (
    <Dialog
      wide
      class="editor-dialog"
      title={`Which square does ${table.name(seat)} take?`}
      onClose={onClose}
      actions={
        <>
          <Button kind="danger" icon="close" onClick={() => settle(true)}>
            Said wrong
          </Button>
          <Button kind="primary" icon="check" disabled={!taps.cell} onClick={() => settle()}>
            Said right
          </Button>
        </>
      }
    >
      <p class="soft">Check the dice, tap the square, and say whether the calculation was right.</p>
      <TapsEditor table={table} turn={turn} taps={taps} onTaps={setTaps} />
    </Dialog>
  );
}
