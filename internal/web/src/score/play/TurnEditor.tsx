import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { diceFit, readEquation, sameDice } from "../../shared/game/arithmetic";
import { Faces } from "../../shared/game/DicePad";
import type { Judged } from "../../shared/game/judge";
import { sheetBefore } from "../../shared/game/scoresheet";
import type { TurnInput } from "../../shared/outbox/entry";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { FittedBoard } from "./FittedBoard";
import type { Table } from "./useTurn";
import { diceInWords } from "./words";
import "./editor.css";

/** The taps that make a turn. */
export interface Taps {
  /** A die that is not yet chosen is 0. */
  dice: number[];
  square?: number;
  cell?: number[];
  equation?: string;
}

/** A correction that would change nothing. The time is left out, and so stays as it was. */
export function asEntered({ dice, square, cell, equation, pass, wrong }: Judged): TurnInput {
  return { dice, square, cell, equation, pass, wrong };
}

const sameTaps = (a: Taps, b: Taps) =>
  sameDice(a.dice, b.dice) && String(a.cell) === String(b.cell) && a.equation === b.equation;

interface EditorProps {
  table: Table;
  turn: Judged;
  taps: Taps;
  onTaps(taps: Taps): void;
  children?: ComponentChildren;
}

/** Every face of each die, and the board as it was before the turn, so that any of the four is changed in one tap. */
export function TapsEditor({ table, turn, taps, onTaps, children }: EditorProps) {
  const { game, sheet } = table;
  const { marks } = sheetBefore(game, sheet, turn.number);
  const withDie = (place: number, face: number) => taps.dice.map((old, i) => (i === place ? face : old));
  // An equation belongs to its dice, and one with a result or no brackets may not be readable with another square.
  const fitsAnySquare = taps.equation && readEquation(taps.equation) && /^[^=]*\([^=]*$/.test(taps.equation);
  return (
    <div class="editor">
      <div class="editor-side">
        {["First die", "Second die", "Third die"].map((label, place) => (
          <div key={label} class="editor-die">
            <span aria-hidden="true">{label}</span>
            <Faces
              faces={Math.max(...game.rules.dice)}
              label={label}
              chosen={taps.dice[place]}
              allowed={(face) => diceFit(game.rules.dice, withDie(place, face).filter(Boolean))}
              onPick={(face) =>
                face !== taps.dice[place] && onTaps({ ...taps, dice: withDie(place, face), equation: undefined })
              }
            />
          </div>
        ))}
        {taps.equation && (
          <Button size="small" icon="trash" onClick={() => onTaps({ ...taps, equation: undefined })}>
            Remove {taps.equation}
          </Button>
        )}
        {children}
      </div>
      <FittedBoard
        game={game}
        marks={marks}
        ringed={taps.cell}
        onPick={(square, cell) =>
          onTaps({
            ...taps,
            square,
            cell,
            equation: fitsAnySquare || square === taps.square ? taps.equation : undefined,
          })
        }
      />
    </div>
  );
}

const tapsOf = ({ dice, square, cell, equation }: Judged): Taps => ({ dice, square, cell, equation });

/** Asks whether a turn was tapped right, before its verdict costs the child. It cannot be dismissed: that would tell. */
export function CheckTaps({ table, turn, onChecked }: { table: Table; turn: Judged; onChecked(): void }) {
  const [taps, setTaps] = useState(tapsOf(turn));
  const confirm = () => {
    if (!sameTaps(taps, turn)) table.correct(turn, taps);
    onChecked();
  };
  return (
    <Dialog
      wide
      class="editor-dialog"
      title={`Were the dice ${diceInWords(taps.dice)}, and the square ${taps.square}?`}
      actions={
        <Button kind="primary" size="large" icon="check" onClick={confirm}>
          Yes, that is what happened
        </Button>
      }
    >
      <p class="soft">
        This is {table.name(turn.seat)}'s last turn. If a tap was off, tap the right one. The clock waits.
      </p>
      <TapsEditor table={table} turn={turn} taps={taps} onTaps={setTaps} />
    </Dialog>
  );
}

const outcomes = { marked: "Marked", wrong: "Wrong", pass: "No move", timeout: "Time's up" };
type Outcome = keyof typeof outcomes;

function outcomeOf(turn: Judged): Outcome {
  if (turn.verdict === "timeout" || turn.verdict === "pass") return turn.verdict;
  return turn.wrong ? "wrong" : "marked";
}

interface FormProps {
  table: Table;
  turn: Judged;
  /** It is for a new turn, which goes before that one. */
  blank?: boolean;
  title: string;
  onSave(body: TurnInput): void;
  onClose(): void;
  children?: ComponentChildren;
}

/** A whole turn, to change or to fill in. */
export function TurnForm({ table, turn, blank, title, onSave, onClose, children }: FormProps) {
  const [taps, setTaps] = useState<Taps>(blank ? { dice: [0, 0, 0] } : tapsOf(turn));
  const [outcome, setOutcome] = useState<Outcome>(blank ? "marked" : outcomeOf(turn));
  const changed = blank || outcome !== outcomeOf(turn) || !sameTaps(taps, turn);
  const missing = taps.dice.includes(0) ? "Tap the three dice" : outcome === "marked" && !taps.cell && "Tap the square";

  const save = () => {
    const clock = outcome === "timeout" ? "expired" : !blank && turn.verdict === "timeout" ? "in_time" : undefined;
    onSave({ ...taps, clock, pass: outcome === "pass" || undefined, wrong: outcome === "wrong" || undefined });
  };
  const choose = (chosen: Outcome) => {
    setOutcome(chosen);
    if (chosen === "pass") setTaps({ dice: taps.dice });
  };
  const tap = (next: Taps) => {
    setTaps(next);
    if (next.cell && outcome === "pass") setOutcome("marked");
  };
  return (
    <Dialog
      wide
      class="editor-dialog"
      title={title}
      onClose={onClose}
      actions={
        <Button kind="primary" size="large" icon="check" disabled={!changed || Boolean(missing)} onClick={save}>
          {missing || (blank ? "Add the turn" : "Save the fix")}
        </Button>
      }
    >
      <TapsEditor table={table} turn={turn} taps={taps} onTaps={tap}>
        <div class="editor-outcomes">
          {(Object.keys(outcomes) as Outcome[]).map((each) => (
            <Button key={each} size="small" aria-pressed={each === outcome} onClick={() => choose(each)}>
              {outcomes[each]}
            </Button>
          ))}
        </div>
        {children}
      </TapsEditor>
    </Dialog>
  );
}
