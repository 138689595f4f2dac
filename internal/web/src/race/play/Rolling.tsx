import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/ui/Button";
import { Die } from "../../shared/ui/Die";
import { recall, remember } from "../storage";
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
const faces = [1, 2, 3, 4, 5, 6];

export function Rolling({ race, seat, busy, news, onRoll }: TurnProps & { onRoll(die?: number): void }) {
  const [real, setReal] = useState(() => recall(dieKey) === "real");
  const toGo = race.track.length - 1 - (race.positions[seat - 1] ?? 0);
  function swapDie() {
    remember(dieKey, real ? "screen" : "real");
    setReal(!real);
  }
  return (
    <>
      {news}
      <h2>{nameOf(race, seat)}, roll the die!</h2>
      {toGo <= faces.length && <p class="soft">A {toGo} wins the race.</p>}
      {real ? (
        <fieldset class="faces" disabled={busy}>
          <legend class="soft">Tap what you rolled.</legend>
          {faces.map((face) => (
            <button
              key={face}
              type="button"
              class="die-button"
              aria-label={`I rolled ${face}`}
              onClick={() => onRoll(face)}
            >
              <Die value={face} />
            </button>
          ))}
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
