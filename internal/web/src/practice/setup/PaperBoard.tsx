import { explain } from "../../shared/api/client";
import { operations } from "../../shared/game/signs";
import { Sized } from "../../shared/practice/Sized";
import { printPage } from "../../shared/printPage";
import { Board } from "../../shared/ui/Board";
import { Button } from "../../shared/ui/Button";
import { listed } from "../../shared/words";
import { isPlayable, type RuleChoice } from "./useRules";
import "./rules.css";

export function PrintBoard(choice: RuleChoice) {
  return (
    <Button size="small" icon="print" disabled={!isPlayable(choice)} onClick={printPage}>
      Print the board
    </Button>
  );
}

/** What the printer gets. The browser's own Print cannot be turned off, so a board with an error prints the error. */
export function PaperBoard(choice: RuleChoice) {
  const { rules, checked } = choice;
  if (!rules || !isPlayable(choice)) {
    return <p>This board is not ready to print. {checked.error !== undefined && explain(checked.error)}</p>;
  }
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
