import { useState } from "preact/hooks";
import type { Game } from "../../shared/api/types";
import { claimOf, newAttempt, rollDice, rollToStart } from "../../shared/game/attempt";
import { Judge, type Judged } from "../../shared/game/judge";
import { TurnCard } from "../../shared/game/TurnCard";
import { CalculateStep, PickStep, RollStep } from "../../shared/game/TurnSteps";
import { useAttempt } from "../../shared/game/useAttempt";
import { Button } from "../../shared/ui/Button";
import type { AppState } from "../frame/appState";
import { Frame } from "../frame/Frame";
import { FittedBoard } from "../play/FittedBoard";
import type { Memory } from "./memory";

const seconds = 30;
/** A seat that no tournament's table has, so that the practice is in nobody's color. */
const together = { seat: 4, name: "Team" };

/** One turn with every step, taken together on an empty board. Nothing of it is stored or sent. */
export function Practice({ app, memory, game }: { app: AppState; memory: Memory; game: Game }) {
  const rules = { ...game.rules, seconds, always_calculate: true };
  const [attempt, onAttempt] = useState(newAttempt);
  const [played, setPlayed] = useState<Judged>();
  const turn = useAttempt({
    rules,
    marks: [],
    seconds,
    sound: app.tablet.saved.sound,
    attempt,
    onAttempt,
    onTurn(move) {
      onAttempt(newAttempt);
      setPlayed(new Judge(rules, together.seat, [{ ...move, id: "practice", seat: together.seat }]).turns[0]);
    },
  });
  const start = () => memory.saveGame(game.id, { practiced: true, startRolls: rollToStart(game.seats.length) });
  const claim = claimOf(attempt);

  return (
    <Frame app={app} round={game.round} detail="Practice">
      {played ? (
        <section class="between between-cheer">
          <h2>That was just practice</h2>
          <TurnCard large rules={rules} turn={played} name={() => together.name} />
          <Button kind="primary" size="large" icon="play" onClick={start}>
            Start the game
          </Button>
          <Button kind="quiet" icon="reroll" onClick={() => setPlayed(undefined)}>
            Try again
          </Button>
        </section>
      ) : claim && attempt.blanks ? (
        <CalculateStep
          rules={rules}
          child={together}
          dice={attempt.dice}
          square={claim.square}
          blanks={attempt.blanks}
          onBlanks={turn.build}
          onDone={turn.answer}
        />
      ) : (
        <div class="play">
          <h2 class="practice-title">Practice turn</h2>
          <FittedBoard game={game} marks={[]} ringed={claim?.cell} onPick={turn.pick} />
          <div class={`children-panel seat-${together.seat}`}>
            <div class="last-turn">
              <p class="last-turn-note">This one does not count.</p>
              <Button icon="next" onClick={start}>
                Skip
              </Button>
            </div>
            {turn.step === "roll" ? (
              <RollStep turn={turn} roll={memory.of(game.id).realDice ? undefined : () => rollDice(rules.dice)}>
                {memory.of(game.id).realDice ? "Roll, and tap your dice" : "Try it together!"}
              </RollStep>
            ) : (
              <PickStep turn={turn} />
            )}
          </div>
        </div>
      )}
    </Frame>
  );
}
