import { useState } from "preact/hooks";
import type { Rules } from "../../shared/api/types";
import { type Blanks, EquationKeypad, emptyBlanks, equationOf } from "../../shared/game/EquationKeypad";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import "./editor.css";

/** Children say 3+4×2 for (3+4)×2 and for 3+(4×2), so the scorekeeper must pick one, unless the brackets were moved. */
function readsTwoWays({ filled, rightFirst }: Blanks): boolean {
  const [, left, , right, last] = filled.map(({ text }) => text);
  return Boolean(last) && !rightFirst && (left === "+" || left === "−") && (right === "×" || right === "÷");
}

interface Props {
  rules: Rules;
  player: string;
  dice: number[];
  /** What was entered before. */
  equation?: string;
  onDone(equation: string | undefined): void;
  onClose(): void;
}

/** Takes down the equation that a child said aloud. */
export function EquationDialog({ rules, player, dice, equation, onDone, onClose }: Props) {
  const [blanks, setBlanks] = useState(emptyBlanks);
  const built = equationOf(blanks);
  const twoWays = readsTwoWays(blanks);
  const done = twoWays ? (
    [built, equationOf({ ...blanks, rightFirst: true })].map((reading) => (
      <Button key={reading} kind="primary" size="large" onClick={() => onDone(reading)}>
        {reading}
      </Button>
    ))
  ) : (
    <>
      {equation && <Button onClick={() => onDone(undefined)}>Remove {equation}</Button>}
      <Button kind="primary" size="large" icon="check" disabled={!built} onClick={() => onDone(built)}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title={`What did ${player} say?`} class="equation-dialog" onClose={onClose} actions={done}>
      <EquationKeypad rules={rules} dice={dice} blanks={blanks} onBlanks={setBlanks} />
      <p class="soft" role="status">
        {twoWays ? "That can be read two ways. Which step came first?" : "Use each die once."}
      </p>
    </Dialog>
  );
}
