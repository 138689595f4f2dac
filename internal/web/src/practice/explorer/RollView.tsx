import { useState } from "preact/hooks";
import type { Rules } from "../../shared/api/types";
import { Loaded, useLoad } from "../../shared/data/load";
import { DicePad } from "../../shared/game/DicePad";
import { api } from "../../shared/practice/player";
import { Button } from "../../shared/ui/Button";
import { count, listed } from "../../shared/words";
import { ShadedBoard, Ways } from "./ShadedBoard";

/** Every way to make each square from one roll. */
export function RollView({ rules }: { rules: Rules }) {
  const [dice, setDice] = useState([3, 4, 2]);
  const [picked, setPicked] = useState<number>();
  const solved = useLoad(
    ["roll", rules, dice],
    async () => ({
      dice,
      ...(await api.post("/explorer/roll", { body: { rules, dice } })),
    }),
    { keepLast: true },
  );
  function roll(next: number[]) {
    setDice(next);
    setPicked(undefined);
  }
  function shade(square: number) {
    const ways = solved.data?.items.find((solution) => solution.square === square)?.equations.length ?? 0;
    const note = ways > 0 ? count(ways, "way") : undefined;
    return { heat: ways && 2, note, unseen: note ? undefined : "cannot be made" };
  }
  return (
    <div class="explorer">
      <ShadedBoard
        rules={rules}
        shade={shade}
        picked={picked}
        onPick={(n) => setPicked(n === picked ? undefined : n)}
      />
      <div class="card stack">
        <div class="explorer-ask">
          <p>Tap three dice, or</p>
          <Button
            kind="sunny"
            size="small"
            icon="reroll"
            onClick={() => roll(rules.dice.map((faces) => 1 + Math.floor(Math.random() * faces)))}
          >
            Roll for me
          </Button>
        </div>
        <DicePad faces={rules.dice} onRoll={roll} />
        <Loaded load={solved} wait="Trying every way…">
          {({ dice, items }) => {
            const shown = items.filter(({ square }) => picked === undefined || square === picked);
            return (
              <>
                <h2 aria-live="polite">
                  {listed(dice)}{" "}
                  {picked === undefined
                    ? `make ${count(items.length, "square")}`
                    : `${shown.length > 0 ? "make" : "cannot make"} ${picked}`}
                </h2>
                {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the list scrolls */}
                <ul class="bare findings" tabIndex={0} aria-label="Ways">
                  {shown.map(({ square, equations }) => (
                    <li key={square}>
                      <strong>{square}</strong>
                      <Ways equations={equations} />
                    </li>
                  ))}
                </ul>
                {picked !== undefined && <Button onClick={() => setPicked(undefined)}>Show every square</Button>}
              </>
            );
          }}
        </Loaded>
      </div>
    </div>
  );
}
