import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Rules } from "../../shared/api/types";
import { operations } from "../../shared/practice/words";
import { Button } from "../../shared/ui/Button";
import { classes } from "../../shared/words";
import "./builder.css";

interface Props {
  rules: Rules;
  dice: number[];
  square: number;
  /** Friends are there to hear it, so the equation may be left out. */
  aloud: boolean;
  busy: boolean;
  onDone(equation?: string): void;
}

/** Five blanks to fill: die, sign, die, sign, die. It never works anything out for the child. */
export function Builder({ rules, dice, square, aloud, busy, onDone }: Props) {
  const [filled, setFilled] = useState<{ text: string; die?: number }[]>([]);
  const [rightFirst, setRightFirst] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  // On a phone the board pushes these keys below the fold.
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), []);

  const parts = rightFirst ? [0, 1, "(", 2, 3, 4, ")"] : ["(", 0, 1, 2, ")", 3, 4];
  const whole = filled.length === 5;
  const wantsDie = filled.length % 2 === 0;
  const equation = parts.map((part) => (typeof part === "string" ? part : filled[part]?.text)).join("");
  return (
    <div ref={box} class="builder">
      <p>{aloud ? `Say how you make ${square}, or build it.` : `How do you make ${square}?`}</p>
      <output class="builder-line">
        {parts.map((part) => (
          <span key={part} class={classes(typeof part === "number" && "blank", part === filled.length && "blank-next")}>
            {typeof part === "string" ? part : filled[part]?.text}
          </span>
        ))}
        <span>= {square}</span>
      </output>
      <div class="builder-keys">
        {[...dice.entries()].map(([die, face]) => (
          <Button
            key={die}
            kind="sunny"
            disabled={!wantsDie || filled.some((key) => key.die === die)}
            onClick={() => setFilled([...filled, { text: String(face), die }])}
          >
            {face}
          </Button>
        ))}
        <Button
          icon="backspace"
          aria-label="Rub out"
          disabled={filled.length === 0}
          onClick={() => setFilled(filled.slice(0, -1))}
        />
        {rules.operations.map((operation) => (
          <Button
            key={operation}
            aria-label={operations[operation].said}
            disabled={wantsDie || whole}
            onClick={() => setFilled([...filled, { text: operations[operation].sign }])}
          >
            {operations[operation].sign}
          </Button>
        ))}
      </div>
      <div class="pair">
        <Button size="small" icon="swap" onClick={() => setRightFirst(!rightFirst)}>
          Move brackets
        </Button>
        <Button
          kind="primary"
          icon="check"
          busy={busy}
          disabled={!whole && !(aloud && filled.length === 0)}
          onClick={() => onDone(whole ? equation : undefined)}
        >
          Mark {square}
        </Button>
      </div>
    </div>
  );
}
