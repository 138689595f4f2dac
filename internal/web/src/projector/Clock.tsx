import { useState } from "preact/hooks";
import { upTo } from "../shared/lists";
import { ordinalWord } from "../shared/results/wording";
import { roundName, roundTime } from "../shared/rooms";
import { Button } from "../shared/ui/Button";
import { Dialog } from "../shared/ui/Dialog";
import { SeatMark } from "../shared/ui/SeatMark";
import { classes } from "../shared/words";
import type { Day } from "./day";
import { useKeys } from "./hooks";
import { type RoomClock, warningSeconds } from "./useClock";
import "./clock.css";

const otherLimits = [15, 20, 30, 45, 60, 90, 120];
/** A longer game's turns would not fit in a row. */
const mostPips = 12;

function Dial({ clock: { phase, secondsLeft, limit } }: { clock: RoomClock }) {
  const closing = phase === "running" && secondsLeft <= warningSeconds;
  const unit = secondsLeft === 1 ? "second" : "seconds";
  const captions = { ready: "Ready", running: closing ? "Mark a square!" : unit, paused: "Paused" };
  return (
    <div class={classes("dial", `dial-${phase}`, closing && "dial-closing")}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <circle class="dial-face" cx="50" cy="50" r="45" />
        {secondsLeft > 0 && (
          <circle class="dial-left" cx="50" cy="50" r="45" pathLength={1} stroke-dashoffset={1 - secondsLeft / limit} />
        )}
      </svg>
      <p role="timer">
        {phase === "expired" || phase === "over" ? (
          <strong class="dial-words">{phase === "over" ? "Game over!" : "Time's up!"}</strong>
        ) : (
          <>
            <strong class={`dial-digits-${String(secondsLeft).length}`}>{secondsLeft}</strong> {captions[phase]}
          </>
        )}
      </p>
    </div>
  );
}

function WhoseTurn({ clock: { turn, turns, seat } }: { clock: RoomClock }) {
  return (
    <>
      <h2>
        Turn {turn} {turns && <span class="soft">of {turns}</span>}
      </h2>
      {turns && turns <= mostPips && (
        <div class="clock-pips" aria-hidden="true">
          {upTo(turns).map((n) => (
            <span key={n} class={classes(n < turn && "pip-done", n === turn && "pip-now")} />
          ))}
        </div>
      )}
      <p class={`clock-player seat-${seat}`}>
        <SeatMark seat={seat} /> {ordinalWord(seat)} player
      </p>
      {seat > 2 && <p class="clock-note">Smaller tables wait for this turn.</p>}
    </>
  );
}

/** The first button stays the same element whatever it says, so that it keeps the focus. */
function Controls({ clock }: { clock: RoomClock }) {
  const { phase } = clock;
  const onward = clock.isLast ? "End the game" : "Next turn";
  const label = { ready: "Start", running: "Pause", paused: "Resume", expired: onward, over: "New game" }[phase];
  return (
    <div class="row">
      <Button
        kind="primary"
        size="large"
        icon={phase === "running" ? "pause" : "play"}
        onClick={phase === "over" ? clock.newGame : clock.proceed}
      >
        {label}
      </Button>
      {(phase === "running" || phase === "paused") && (
        <Button size="large" icon="next" onClick={clock.next}>
          {onward}
        </Button>
      )}
    </div>
  );
}

/** The round's time before its first turn, and the next round's once the game is over. */
function timeWords({ phase, isFirst, round }: RoomClock, { tournament }: Day): string {
  if (phase === "ready" && isFirst) return roundTime(tournament, round) && roundName(tournament, round);
  return phase === "over" && roundTime(tournament, round + 1) ? `Next: ${roundName(tournament, round + 1)}` : "";
}

export function Clock({ clock, day }: { clock: RoomClock; day: Day }) {
  const time = timeWords(clock, day);
  const [asking, setAsking] = useState(false);
  useKeys({ next: clock.next, back: clock.back, space: clock.proceed });
  const over = clock.phase === "over";
  const limits = [...new Set([...otherLimits, ...clock.ruleLimits, clock.limit])].sort((a, b) => a - b);

  function startAgain(): void {
    clock.newGame();
    setAsking(false);
  }

  return (
    <>
      <div class="view-body clock">
        <Dial clock={clock} />
        <div class="clock-side">
          <div class="clock-turn" aria-live="polite">
            {over ? (
              <>
                <h2>Pencils down</h2>
                <p class="clock-note">Add up the points, initial the score sheet, and hand it in.</p>
              </>
            ) : (
              <WhoseTurn clock={clock} />
            )}
            {time && <p class="clock-note">{time}</p>}
          </div>
          <Controls clock={clock} />
          <p class="soft clock-keys">
            <kbd>Space</kbd> starts and pauses. <kbd>→</kbd> goes to the next turn.
          </p>
        </div>
      </div>
      <div class="view-foot">
        <div class="row">
          <label>
            Each turn
            <select
              class="control"
              aria-label="Each turn"
              value={clock.limit}
              onChange={(event) => clock.setLimit(Number(event.currentTarget.value))}
            >
              {limits.map((seconds) => (
                <option key={seconds} value={seconds}>
                  {seconds} seconds{clock.ruleLimits.includes(seconds) && " (rules)"}
                </option>
              ))}
            </select>
          </label>
          <Button size="small" icon="sound" onClick={() => clock.setMuted(!clock.muted)}>
            {clock.muted ? "Chime is off" : "Chime is on"}
          </Button>
        </div>
        <div class="row">
          <Button size="small" icon="back" disabled={clock.isFirst} onClick={clock.back}>
            Previous turn
          </Button>
          <Button size="small" icon="reroll" disabled={over || clock.phase === "ready"} onClick={clock.restartTurn}>
            Restart turn
          </Button>
          <Button size="small" icon="undo" disabled={over || clock.isFirst} onClick={() => setAsking(true)}>
            Back to turn 1
          </Button>
        </div>
      </div>
      {asking && (
        <Dialog
          title="Start the game again?"
          onClose={() => setAsking(false)}
          actions={
            <Button kind="primary" onClick={startAgain}>
              Start again
            </Button>
          }
        >
          <p>The clock goes back to the first turn. No score changes.</p>
        </Dialog>
      )}
    </>
  );
}
