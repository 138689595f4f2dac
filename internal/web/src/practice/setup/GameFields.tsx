import type { Rules } from "../../shared/api/types";
import { Select } from "../../shared/forms/inputs";
import { Check } from "../../shared/ui/Field";
import { isJunior } from "./age";
import type { RuleChoice } from "./useRules";

const numbered = (numbers: number[], unit: string) => numbers.map((n) => [n, `${n} ${unit}`] as const);

/** How long a game lasts, and how it scores. No mistake stands against the computer, or in a junior game. */
export function GameFields({ chosen, choose, rules, computer }: RuleChoice & { rules: Rules; computer: boolean }) {
  return (
    <>
      <div class="rule-fields">
        {rules.ends === "turns" && (
          <Select
            label="Turns each"
            value={chosen.turns ?? rules.turns ?? 0}
            options={numbered([3, 5, 8, 10, 12, 15, 20, 30], "turns")}
            onValue={(turns) => choose({ ...chosen, turns })}
          />
        )}
        {rules.ends === "line" && (
          <Select
            label="To win"
            value={chosen.line ?? rules.line ?? 0}
            options={numbered([3, 4, 5], "in a line")}
            onValue={(line) => choose({ ...chosen, line })}
          />
        )}
        <Select
          label="Time for a turn"
          value={chosen.seconds ?? rules.seconds ?? 0}
          options={[[0, "No clock"], ...numbered([15, 20, 30, 45, 60, 90, 120], "seconds")]}
          onValue={(seconds) => choose({ ...chosen, seconds })}
        />
        {rules.ends !== "line" && (
          <Select
            label="A square scores"
            value={chosen.scoring ?? rules.scoring}
            options={Object.entries({
              standard: "1 + neighbors",
              neighbors: "Neighbors only",
              hybrid: "Number + neighbors",
            })}
            onValue={(scoring) => choose({ ...chosen, scoring })}
          />
        )}
        {!computer && !isJunior(rules) && (
          <Select
            label="A mistake"
            value={chosen.mistakes ?? rules.mistakes}
            options={Object.entries({ stand: "Stands until caught", zero: "Scores nothing" })}
            onValue={(mistakes) => choose({ ...chosen, mistakes })}
          />
        )}
      </div>
      <Check
        label="A passed turn can be stolen"
        checked={chosen.steal ?? rules.steal}
        onChecked={(steal) => choose({ ...chosen, steal })}
      />
    </>
  );
}
