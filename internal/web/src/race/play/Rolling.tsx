import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Faces } from "../../shared/game/DicePad";
import { browserStore } from "../../shared/storage";
import { Button } from "../../shared/ui/Button";
import { Die } from "../../shared/ui/Die";
import { nameOf, type Race } from "../types";

/** What each step of a turn is told. */
export interface TurnProps {
  race: Race;
  seat: number;
  busy: boolean;
  /** What has just happened. */
  news: ComponentChildren;
}

const dieKey = "contig.race.die";
const faces = 6;

export function Rolling({ race, seat, busy, news, onRoll }: TurnProps & { onRoll(die?: number): void }) {
  const [real, setReal] = useState(() => browserStore.text(dieKey) === "real");
  const toGo = race.track.length - 1 - (race.positions[seat - 1] ?? 0);
  function swapDie() {
    browserStore.setText(dieKey, real ? "screen" : "real");
    setReal(!real);
  }
  return (
    <>
      {news}
      <h2>{nameOf(race, seat)}, roll the die!</h2>
      {toGo <= faces && <p class="soft">A {toGo} wins the race.</p>}
      {real ? (
        <fieldset class="real-die" disabled={busy}>
          <legend class="soft">Tap what you rolled.</legend>
          <Faces faces={faces} label="I rolled" onPick={onRoll} />
        </fieldset>
      ) : (
        <Button kind="sunny" class="roll" aria-label="Roll" disabled={busy} onClick={() => onRoll()}>
          <Die value={5} /> Roll
        </Button>
      )}
      <Button kind="quiet" size="small" onClick={swapDie}>
        {real ? "Use the die on the screen" : "Use a real die"}
      </Button>
    </>
  );
}
