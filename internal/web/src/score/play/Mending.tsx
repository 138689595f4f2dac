import { useState } from "preact/hooks";
import { type Judged, leavesDice } from "../../shared/game/judge";
import { ownTurnNumber, sheetBefore } from "../../shared/game/scoresheet";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { Challenge } from "./Challenge";
import { Claim } from "./Questions";
import { TurnForm } from "./TurnEditor";
import type { Table } from "./useTurn";

interface Props {
  table: Table;
  turn: Judged;
  onClose(changed: boolean): void;
}

type Step = "turn" | "challenge" | "new challenge" | "add or remove" | "insert";

/** Every way to put an earlier turn right. None shows a verdict, so none can be used to try squares. */
export function FixTurn({ table, turn, onClose }: Props) {
  const { game, sheet, view, name } = table;
  const [step, setStep] = useState<Step>("turn");
  const before = sheetBefore(game, sheet, turn.number);
  const whose = (seat: number) => `${name(seat)}'s turn ${ownTurnNumber(sheet.turns, seat, turn.number)}`;
  const back = () => setStep("turn");
  const mend: Table["mend"] = (...change) => {
    table.mend(...change);
    onClose(true);
  };

  if (step === "challenge") {
    const remove = () =>
      mend({ kind: "challenge_removal", turn: turn.number, body: {} }, "The challenge is taken away");
    return (
      <Dialog title={`The challenge of ${whose(turn.seat)}`} onClose={back}>
        <Claim turn={turn} />
        <p>{challengeAsEntered(table, turn)}</p>
        <Button kind="primary" icon="flag" onClick={() => setStep("new challenge")}>
          Enter it again
        </Button>
        <Button icon="trash" onClick={remove}>
          Nobody challenged
        </Button>
      </Dialog>
    );
  }
  if (step === "new challenge") {
    return (
      <Challenge
        table={table}
        turn={turn}
        out={before.out}
        onSettle={(body) => mend({ kind: "challenge_correction", turn: turn.number, body }, "The challenge is fixed")}
        onClose={back}
      />
    );
  }
  if (step === "add or remove") {
    const remove = () => mend({ kind: "removal", turn: turn.number, body: {} }, "The turn is removed");
    return (
      <Dialog title="Add or remove a turn" onClose={back}>
        <Claim turn={turn} />
        <p>This is {whose(turn.seat)}. Either way, each later turn goes to the player whose turn it really was.</p>
        <Button icon="plus" disabled={!before.next} onClick={() => setStep("insert")}>
          Add a forgotten turn before it
        </Button>
        <Button kind="danger" icon="trash" onClick={remove}>
          Remove it: it was entered twice
        </Button>
      </Dialog>
    );
  }
  if (step === "insert" && before.next) {
    const { seat } = before.next;
    return (
      <TurnForm
        key="insert"
        table={table}
        turn={turn}
        blank
        title={`Add ${whose(seat)}`}
        onSave={(body) => mend({ kind: "insertion", turn: turn.number, body }, `${name(seat)}'s turn is added`)}
        onClose={back}
      />
    );
  }

  // While the last turn is open, the table's own Challenge button is the way.
  const open = view.canChallenge && turn.id === view.last?.id;
  const challengeable = !open && !turn.ignored && (game.rules.steal || !leavesDice(turn));
  return (
    <TurnForm
      table={table}
      turn={turn}
      title={`Fix ${whose(turn.seat)}`}
      onSave={(body) => {
        table.correct(turn, body);
        onClose(true);
      }}
      onClose={() => onClose(false)}
    >
      <div class="editor-more">
        {(turn.challenge || challengeable) && (
          <Button
            size="small"
            kind={turn.challenge ? "sunny" : "plain"}
            icon="flag"
            onClick={() => setStep(turn.challenge ? "challenge" : "new challenge")}
          >
            {turn.challenge ? "Fix its challenge" : "Add a challenge"}
          </Button>
        )}
        <Button size="small" onClick={() => setStep("add or remove")}>
          Add or remove a turn
        </Button>
      </div>
    </TurnForm>
  );
}

function challengeAsEntered({ name }: Table, turn: Judged): string {
  const { seat, wrong, square, ignored } = turn.challenge ?? {};
  if (ignored) return `${name(seat)} challenged. That no longer fits this turn, so it does not count.`;
  if (leavesDice(turn))
    return `${name(seat)} tried for ${square ?? "a square"}, and said it ${wrong ? "wrong" : "right"}.`;
  if (turn.equation || turn.wrong) return `${name(seat)} challenged.`;
  return `${name(seat)} challenged, and the calculation was entered as ${wrong ? "wrong" : "right"}.`;
}
