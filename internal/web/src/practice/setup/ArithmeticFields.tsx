import type { Rules } from "../../shared/api/types";
import { Select, toggled } from "../../shared/forms/inputs";
import { operations } from "../../shared/game/signs";
import { Check } from "../../shared/ui/Field";
import type { RuleChoice } from "./useRules";
import "./rules.css";

const sides = [4, 6, 8, 10, 12, 20, 30].map((n) => [n, `${n} sides`] as const);

interface Props extends RuleChoice {
  rules: Rules;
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
