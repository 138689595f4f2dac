// What a judge can do at a children's table, once the PIN is in.

import { useEffect, useRef } from "preact/hooks";
import type { Game } from "../../shared/api/types";
import { spent, stepOf } from "../../shared/game/attempt";
import { Rolled, Who } from "../../shared/game/TurnSteps";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { Check } from "../../shared/ui/Field";
import { Icon } from "../../shared/ui/Icon";
import { Notice } from "../../shared/ui/Notice";
import { count } from "../../shared/words";
import { namer } from "../names";
import type { Tablet } from "../state/tablet";
import { lowerHand } from "./hand";
import type { Memory } from "./memory";
import { standing } from "./useGame";
import "../judge/judge.css";

/** Calls onIdle when nobody has touched the screen for so long. */
export function useIdle(active: boolean, ms: number, onIdle: () => void): void {
  const latest = useRef(onIdle);
  latest.current = onIdle;
  useEffect(() => {
    if (!active) return;
    let touchedAt = Date.now();
    const touch = () => {
      touchedAt = Date.now();
    };
    const timer = setInterval(() => Math.abs(Date.now() - touchedAt) > ms && latest.current(), 500);
    const events = ["pointerdown", "keydown"];
    for (const event of events) document.addEventListener(event, touch, true);
    return () => {
      clearInterval(timer);
      for (const event of events) document.removeEventListener(event, touch, true);
    };
  }, [active, ms]);
}

/** Stays above the adult's screens while a judge has them. */
export function JudgeBar({ onDone }: { onDone(): void }) {
  return (
    <div class="hands">
      <Icon name="lock" /> <b>Unlocked for the judge</b>
      <Button size="small" kind="primary" icon="check" onClick={onDone}>
        I'm done
      </Button>
    </div>
  );
}

interface Props {
  tablet: Tablet;
  memory: Memory;
  /** The game that is being played. */
  game?: Game;
  onMend(): void;
  onDone(): void;
}

export function JudgeChoices({ tablet, memory, game, onMend, onDone }: Props) {
  const playOn = () => {
    lowerHand(memory);
    onDone();
  };
  const actions = (
    <>
      <Button size="large" icon="edit" onClick={onMend}>
        {game ? "Fix the game" : "Unlock the menu"}
      </Button>
      <Button kind="primary" size="large" icon="play" onClick={playOn}>
        Play on
      </Button>
    </>
  );
  return (
    <Dialog title="What does this table need?" actions={actions}>
      {memory.kept.hand?.heard && tablet.connection.status === "offline" && (
        <Notice tone="warn" icon="offline">
          If you fixed this game on a phone or at the desk, bring this tablet near the Wi-Fi before they play on.
          Otherwise the game gets two versions.
        </Notice>
      )}
      {game && <TurnInProgress tablet={tablet} memory={memory} game={game} />}
    </Dialog>
  );
}

/** The turn that the call stopped. Only this tablet knows of it, so only here can it be changed. */
function TurnInProgress({ tablet, memory, game }: { tablet: Tablet; memory: Memory; game: Game }) {
  const { seat, key, attempt, challenge } = standing(tablet, memory, game);
  const { realDice, rolls } = memory.of(game.id);
  const name = namer(game.seats);
  const rollAgain = () => {
    const { [key]: _, ...others } = rolls ?? {};
    memory.saveGame(game.id, { turn: undefined, rolls: others });
  };
  const restart = () => memory.saveGame(game.id, { turn: { key, attempt: { dice: attempt.dice, spentMs: 0 } } });
  return (
    <>
      {seat && stepOf(attempt) !== "roll" && (
        <div class="judge-turn">
          <p>
            <Who child={{ seat, name: name(seat) }} /> <Rolled rules={game.rules} dice={attempt.dice} />{" "}
            {count(Math.floor(spent(attempt) / 1000), "second")} used
          </p>
          <Button icon="clock" onClick={restart}>
            Start the turn again
          </Button>
          <Button icon="reroll" onClick={rollAgain}>
            Give a new roll
          </Button>
        </div>
      )}
      {challenge && (
        <Button icon="flag" onClick={() => memory.saveGame(game.id, { challenge: undefined })}>
          Call off {name(challenge.seat)}'s challenge
        </Button>
      )}
      <Check
        label="They roll real dice"
        checked={Boolean(realDice)}
        onChecked={(real) => memory.saveGame(game.id, { realDice: real })}
      />
    </>
  );
}
