import { useState } from "preact/hooks";
import { Waiting } from "../../shared/data/load";
import { Shell } from "../../shared/practice/Shell";
import { printPage } from "../../shared/printPage";
import { Button } from "../../shared/ui/Button";
import { ArithmeticFields, BoardField, PaperBoard } from "../setup/BoardFields";
import { useRules } from "../setup/useRules";
import { OddsView } from "./OddsView";
import { RollView } from "./RollView";
import "./explorer.css";

export function Explorer() {
  const choice = useRules();
  const [odds, setOdds] = useState(false);
  const { rules } = choice;
  const View = odds ? OddsView : RollView;
  return (
    <Shell title="Explore the numbers" back="Menu" paper={rules && <PaperBoard rules={rules} />}>
      <div class="explorer-tabs">
        <Button icon="reroll" aria-pressed={!odds} onClick={() => setOdds(false)}>
          Solve a roll
        </Button>
        <Button icon="search" aria-pressed={odds} onClick={() => setOdds(true)}>
          See the odds
        </Button>
      </div>
      {rules ? (
        <>
          <View key={String(rules.dice)} rules={rules} />
          <section class="card stack">
            <h2>Try another board</h2>
            <BoardField {...choice} rules={rules} />
            <ArithmeticFields {...choice} rules={rules} />
            <div class="row">
              <Button size="small" icon="print" onClick={printPage}>
                Print the board
              </Button>
            </div>
          </section>
        </>
      ) : (
        <Waiting load={choice.checked}>Fetching the board…</Waiting>
      )}
    </Shell>
  );
}
