import { useState } from "preact/hooks";
import { allowSound } from "../../shared/chime";
import { DicePad } from "../../shared/game/DicePad";
import { leavesDice } from "../../shared/game/judge";
import { latest, nameOf } from "../../shared/game/story";
import { Button } from "../../shared/ui/Button";
import { SeatMark } from "../../shared/ui/SeatMark";
import { isJunior } from "../setup/age";
import { Say } from "../voice/ReadAloud";
import type { DiceKind } from "./diceKind";
import type { Play } from "./useGame";

interface Props {
  play: Play;
  diceKind: DiceKind;
  /** The seats that may challenge the latest turn, or steal it. */
  rivals: number[];
  onRoll(dice?: number[]): void;
  onSteal(seat: number): void;
  onSettled(): void;
}

/** The time between two turns: the next roll, or a challenge of the turn before. */
export function Between({ play, diceKind, rivals, onRoll, onSteal, onSettled }: Props) {
  const { game, busy } = play;
  /** The challenger's seat, or 0 while that is being asked. */
  const [rival, setRival] = useState<number>();
  const turn = latest(game);
  const stealing = turn !== undefined && leavesDice(turn);

  function challenge(seat: number) {
    if (stealing) onSteal(seat);
    else if (turn?.equation) void play.challenge({ seat });
    else setRival(seat);
  }
  function roll(dice?: number[]) {
    allowSound();
    onRoll(dice);
  }

  if (turn && rival !== undefined) {
    return (
      <>
        <h2>{rival ? `How did you make ${turn.square}?` : stealing ? "Who found a move?" : "Who challenges?"}</h2>
        {rival > 0 && <p>{nameOf(game, turn.seat)}, say it aloud again. Everyone checks: was it right?</p>}
        <div class="pair">
          {rival
            ? [false, true].map((wrong) => (
                <Button key={wrong} disabled={busy} onClick={() => play.challenge({ seat: rival, wrong })}>
                  It was {wrong ? "wrong" : "right"}
                </Button>
              ))
            : rivals.map((seat) => (
                <Button key={seat} disabled={busy} onClick={() => challenge(seat)}>
                  <SeatMark seat={seat} /> {nameOf(game, seat)}
                </Button>
              ))}
        </div>
        <Button kind="quiet" onClick={() => setRival(undefined)}>
          Never mind
        </Button>
      </>
    );
  }

  const { next, rules } = game;
  const [only] = rivals;
  return (
    <>
      <h2>{next ? `${nameOf(game, next.seat)}'s turn` : "That was the last turn"}</h2>
      <Say>
        {next
          ? `${nameOf(game, next.seat)}'s turn. ${diceKind === "real" ? "Roll, then tap your three dice." : "Roll the dice."}`
          : "That was the last turn. See who won."}
      </Say>
      {next && rules.turns && (
        <p class="soft">
          Turn {Math.ceil(next.number / game.seats.length)} of {rules.turns}
        </p>
      )}
      {next && diceKind === "real" ? (
        <>
          <p>Roll, then tap your three dice.</p>
          <DicePad faces={rules.dice} once={isJunior(rules)} onRoll={roll} />
        </>
      ) : (
        <Button
          kind="primary"
          size="large"
          icon={next ? "dice" : "ribbon"}
          busy={busy}
          onClick={next ? () => roll() : onSettled}
        >
          {next ? "Roll the dice" : "See who won"}
        </Button>
      )}
      {only && (
        <Button
          kind={stealing ? "sunny" : "plain"}
          icon="flag"
          disabled={busy}
          onClick={() => (rivals.length > 1 ? setRival(0) : challenge(only))}
        >
          {stealing ? "Steal that turn" : "Challenge"}
        </Button>
      )}
    </>
  );
}
