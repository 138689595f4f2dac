import { explain } from "../../shared/api/client";
import type { Rules } from "../../shared/api/types";
import { Select, toggled } from "../../shared/forms/inputs";
import { operations } from "../../shared/game/signs";
import { Sized } from "../../shared/practice/Sized";
import { Board } from "../../shared/ui/Board";
import { Check, Field } from "../../shared/ui/Field";
import { Notice } from "../../shared/ui/Notice";
import { listed } from "../../shared/words";
import type { RuleChoice } from "./useRules";
import "./rules.css";

const boards = Object.entries({
  standard: "Standard",
  spiral: "Spiral",
  junior: "Junior",
  tic_tac_toe_math: "Little four by four",
  grade3: "The big 3",
  grade4: "The big 4",
  grade5: "The big 5",
  grade6: "The big 6",
  d10: "For ten-sided dice",
  large: "Giant, for twelve-sided dice",
  custom: "Make my own",
});

const sides = [4, 6, 8, 10, 12, 20, 30].map((n) => [n, `${n} sides`] as const);

interface Props extends RuleChoice {
  rules: Rules;
}

/** Which board, and anything that is wrong with the rules. */
export function BoardField({ chosen, choose, checked, rules }: Props) {
  const board = chosen.board ?? rules.board;
  const typed = chosen.typed ?? rules.grid.map((row) => row.map((square) => square ?? ".").join(" ")).join("\n");
  return (
    <>
      <Select
        label="Board"
        value={board}
        options={boards}
        onValue={(next) =>
          // A built-in board brings its own dice and operations; one's own begins as a copy of the last.
          choose(
            next === "custom"
              ? { ...chosen, board: next, typed, dice: rules.dice, operations: rules.operations }
              : { ...chosen, board: next, typed: undefined, dice: undefined, operations: undefined },
          )
        }
      />
      {board === "custom" && (
        <Field label="Your numbers" hint="One row on each line, with spaces between. A dot leaves a hole.">
          {(control) => (
            <textarea
              {...control}
              rows={6}
              wrap="off"
              value={typed}
              onInput={(event) => choose({ ...chosen, typed: event.currentTarget.value })}
            />
          )}
        </Field>
      )}
      {checked.error !== undefined && <Notice tone="bad">{explain(checked.error)}</Notice>}
      {checked.data?.warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
    </>
  );
}

/** The dice, and what may be done with them. */
export function ArithmeticFields({ chosen, choose, rules }: Props) {
  const dice = chosen.dice ?? rules.dice;
  const allowed: string[] = chosen.operations ?? rules.operations;
  return (
    <>
      <div class="rule-fields rule-dice">
        {["First die", "Second die", "Third die"].map((label, i) => (
          <Select
            key={label}
            label={label}
            value={dice[i] ?? 6}
            options={sides}
            onValue={(faces) => choose({ ...chosen, dice: dice.map((die, j) => (i === j ? faces : die)) })}
          />
        ))}
      </div>
      <div class="rule-checks">
        {Object.entries(operations).map(([operation, { sign, doing }]) => (
          <Check
            key={operation}
            label={`${sign} ${doing}`}
            checked={allowed.includes(operation)}
            onChecked={(on) => choose({ ...chosen, operations: toggled(allowed, operation, on) })}
          />
        ))}
        <Check
          label="Steps below zero"
          checked={chosen.negative_steps ?? rules.negative_steps}
          onChecked={(negative_steps) => choose({ ...chosen, negative_steps })}
        />
        <Check
          label="Fraction steps"
          checked={chosen.fraction_steps ?? rules.fraction_steps}
          onChecked={(fraction_steps) => choose({ ...chosen, fraction_steps })}
        />
      </div>
    </>
  );
}

export function PaperBoard({ rules }: { rules: Rules }) {
  return (
    <div class="stack board-sheet">
      <h2>Contig</h2>
      <Sized rules={rules}>
        <Board grid={rules.grid} />
      </Sized>
      <p>
        Roll three dice, with {new Set(rules.dice).size > 1 ? listed(rules.dice) : rules.dice[0]} sides. Use each die
        once, with {rules.operations.map((operation) => operations[operation].sign).join(" ")}, to make a free square.
      </p>
    </div>
  );
}
