import { useState } from "preact/hooks";
import { nameOf } from "../../shared/game/story";
import { Button } from "../../shared/ui/Button";
import { Die } from "../../shared/ui/Die";
import { SeatMark } from "../../shared/ui/SeatMark";
import { listed } from "../../shared/words";
import { Say } from "../voice/ReadAloud";
import type { DiceKind } from "./diceKind";
import type { Play } from "./useGame";

/** Everyone rolls one die, and the lowest starts. Those who tie for it roll again. */
export function Starter({ play, diceKind }: { play: Play; diceKind: DiceKind }) {
  const { game } = play;
  const [rolls, setRolls] = useState<{ seat: number; die: number }[]>([]);
  const lowest = rolls.filter(({ die }) => rolls.every((other) => die <= other.die)).map(({ seat }) => seat);
  const starter = lowest.length === 1 ? lowest[0] : undefined;

  if (diceKind === "real" && !play.againstComputer) {
    return (
      <>
        <h2>Who starts?</h2>
        <p>Everyone rolls one die. If the lowest is a tie, those players roll again. Who was lowest?</p>
        <Say>Everyone rolls one die. Tap who was lowest.</Say>
        <div class="pair">
          {game.seats.map(({ seat, name }) => (
            <Button key={seat} disabled={play.busy} onClick={() => play.start(seat)}>
              <SeatMark seat={seat} /> {name}
            </Button>
          ))}
        </div>
      </>
    );
  }
  function roll() {
    const rolling = lowest.length > 0 ? lowest : game.seats.map(({ seat }) => seat);
    setRolls(rolling.map((seat) => ({ seat, die: 1 + Math.floor(Math.random() * 6) })));
  }
  const names = listed(lowest.map((seat) => nameOf(game, seat)));
  const status =
    rolls.length === 0 ? "One die each. The lowest goes first." : `${names} ${starter ? "starts!" : "tied."}`;
  return (
    <>
      <h2>Who starts?</h2>
      <ul class="bare starter-rolls">
        {rolls.map(({ seat, die }) => (
          <li key={`${seat} ${die} ${rolls.length}`} class={`seat-${seat}`}>
            <Die value={die} />
            {nameOf(game, seat)}
          </li>
        ))}
      </ul>
      <p role="status">{status}</p>
      <Say>{status}</Say>
      <Button
        kind="primary"
        size="large"
        icon={starter ? "play" : "reroll"}
        busy={play.busy}
        onClick={starter ? () => play.start(starter) : roll}
      >
        {starter ? "Let's go" : rolls.length > 0 ? "Roll again" : "Roll to start"}
      </Button>
    </>
  );
}
