import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Rules } from "../../shared/api/types";
import { EquationKeypad, emptyBlanks, equationOf } from "../../shared/game/EquationKeypad";
import { Button } from "../../shared/ui/Button";

interface Props {
  rules: Rules;
  dice: number[];
  square: number;
  /** Friends are there to hear it, so the equation may be left out. */
  aloud: boolean;
  busy: boolean;
  onDone(equation?: string): void;
}

/** Asks how the square that was tapped is made. */
export function Builder({ rules, dice, square, aloud, busy, onDone }: Props) {
  const [blanks, setBlanks] = useState(emptyBlanks);
  const box = useRef<HTMLDivElement>(null);
  // On a phone the board pushes these keys below the fold.
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), []);

  const equation = equationOf(blanks);
  return (
    <div ref={box} class="builder">
      <p>{aloud ? `Say how you make ${square}, or build it.` : `How do you make ${square}?`}</p>
      <EquationKeypad rules={rules} dice={dice} square={square} blanks={blanks} onBlanks={setBlanks} />
      <Button
        kind="primary"
        icon="check"
        busy={busy}
        disabled={!equation && !(aloud && blanks.filled.length === 0)}
        onClick={() => onDone(equation)}
      >
        Mark {square}
      </Button>
    </div>
  );
}
