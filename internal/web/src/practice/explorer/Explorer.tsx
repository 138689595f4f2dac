import { useState } from "preact/hooks";
import { Waiting } from "../../shared/data/load";
import { Shell } from "../../shared/practice/Shell";
import { Button } from "../../shared/ui/Button";
import { ArithmeticFields } from "../setup/ArithmeticFields";
import { BoardField } from "../setup/BoardField";
import { PaperBoard, PrintBoard } from "../setup/PaperBoard";
import { useRules } from "../setup/useRules";
import { OddsView } from "./OddsView";
import { PlayOnBoard } from "./PlayOnBoard";
import { RollView } from "./RollView";
import "./explorer.css";

export function Explorer() {
  const choice = useRules();
  const [odds, setOdds] = useState(false);
  const { rules } = choice;
  const View = odds ? OddsView : RollView;
  return (
    <Shell title="Explore the numbers" back="Menu" paper={<PaperBoard {...choice} />}>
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
              <PlayOnBoard {...choice} />
              <PrintBoard {...choice} />
            </div>
          </section>
        </>
      ) : (
        <Waiting load={choice.checked}>Fetching the board…</Waiting>
      )}
    </Shell>
  );
}
