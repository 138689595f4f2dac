import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Rules } from "../../shared/api/types";
import { faultIn, readEquation, resultOf } from "../../shared/game/arithmetic";
import { EquationKeypad, emptyBlanks, equationOf } from "../../shared/game/EquationKeypad";
import { Button } from "../../shared/ui/Button";
import { isJunior } from "../setup/age";
import { Say } from "../voice/ReadAloud";
import { NotQuite } from "./NotQuite";

interface Props {
  rules: Rules;
  dice: number[];
  square: number;
  /** Friends are there to hear it, so the equation may be left out. A junior builds it all the same. */
  aloud?: boolean;
  /** A wrong sum is told at once and can be tried again, as a junior's always is. */
  checked?: boolean;
  busy?: boolean;
  onDone(equation?: string): void;
}

/** Asks how the square that was tapped is made. */
export function Builder({ rules, dice, square, aloud, checked, busy, onDone }: Props) {
  const [blanks, setBlanks] = useState(emptyBlanks);
  const junior = isJunior(rules);
  const equation = equationOf(blanks);
  const formula = (junior || checked) && equation ? readEquation(equation) : undefined;
  const fault = formula && faultIn(formula, rules, dice, square);
  const optional = aloud && !junior;

  const box = useRef<HTMLDivElement>(null);
  // On a phone the board pushes these keys below the fold.
  // biome-ignore lint/correctness/useExhaustiveDependencies: what is wrong takes room too
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [fault]);

  const prompt = optional ? `Say how you make ${square}, or build it.` : `How do you make ${square}?`;
  const wrong = formula && fault;
  return (
    <div ref={box} class={junior && wrong ? "builder builder-wrong" : "builder"}>
      <p>{prompt}</p>
      <Say>{wrong ? "" : formula ? `Yes! Now mark ${square}.` : prompt}</Say>
      <EquationKeypad
        rules={rules}
        dice={dice}
        square={wrong ? undefined : square}
        junior={junior}
        blanks={blanks}
        onBlanks={setBlanks}
      />
      {wrong ? (
        <>
          <NotQuite fault={fault} made={resultOf(formula)} square={square} dots={junior} />
          <Button kind="sunny" icon="reroll" onClick={() => setBlanks(emptyBlanks)}>
            Try again
          </Button>
        </>
      ) : (
        <Button
          kind="primary"
          icon="check"
          busy={busy}
          disabled={!equation && !(optional && blanks.filled.length === 0)}
          onClick={() => onDone(equation)}
        >
          Mark {square}
        </Button>
      )}
    </div>
  );
}
