import { diceFit } from "../../shared/game/arithmetic";
import { Faces, Tray } from "../../shared/game/DicePad";
import { Button } from "../../shared/ui/Button";
import { classes } from "../../shared/words";
import type { Countdown } from "./draft";
import type { Table } from "./useTurn";
import "./controls.css";

/** The questions that a button can open. */
export type Asking = "challenge" | "equation" | "wrong" | "undo";

function prompt({ seat, name, draft, rolled, overtime, earlyTaps }: Table): string {
  if (overtime) return `Did ${name(seat)} mark ${draft.late?.square ?? "a square"} in time?`;
  if (!rolled && earlyTaps > 0) return "Tap the three dice first";
  if (!rolled)
    return [`Tap ${name(seat)}'s three dice`, "Tap the second die", "Tap the third die"][draft.dice.length] ?? "";
  return draft.wrong ? `Wrong: tap the square ${name(seat)} claimed` : `Tap the square ${name(seat)} marks`;
}

function Clock({ countdown, paused }: { countdown: Countdown; paused: boolean }) {
  const { left, limit, warning } = countdown;
  return (
    <div
      class={classes("clock", warning && "clock-warning time-short")}
      role="timer"
      aria-label={`${left} seconds left`}
    >
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <circle cx="50" cy="50" r="45" />
        {left > 0 && (
          <circle class="clock-left" cx="50" cy="50" r="45" pathLength={limit} stroke-dasharray={`${left} ${limit}`} />
        )}
      </svg>
      <strong>{left}</strong>
      {(paused || warning) && <small>{left === 0 ? "time" : paused ? "paused" : "hurry"}</small>}
    </div>
  );
}

/** What to tap next, the clock, and the dice so far. */
export function Roll({ table }: { table: Table }) {
  const { draft, countdown, game, earlyTaps } = table;
  const begun = draft.elapsedMs !== undefined;
  const paused = begun && draft.since === undefined;
  if (!table.seat) {
    return (
      <div class="roll roll-over">
        <p class="prompt">That was the last turn</p>
        <p class="soft">Does anyone challenge it?</p>
      </div>
    );
  }
  return (
    <div class={classes("roll", !countdown && "roll-untimed")}>
      <p key={earlyTaps} class={classes("prompt", earlyTaps > 0 && "prompt-nudge")}>
        {prompt(table)}
        {draft.equation && <span class="prompt-equation"> {draft.equation}</span>}
      </p>
      {countdown && <Clock countdown={countdown} paused={paused} />}
      <Tray faces={Math.max(...game.rules.dice)} dice={draft.dice} onRemove={table.removeDie} />
      <div class="roll-buttons">
        <Button size="small" icon="reroll" disabled={!begun} onClick={table.reroll}>
          Reroll
        </Button>
        {countdown && (
          <Button
            size="small"
            icon={paused ? "play" : "pause"}
            disabled={!begun || countdown.expired}
            onClick={paused ? table.resume : table.pause}
          >
            {paused ? "Resume" : "Pause"}
          </Button>
        )}
        {table.roomTimed && (
          <Button size="small" icon="clock" disabled={!table.rolled} onClick={table.timeIsUp}>
            Time's up
          </Button>
        )}
      </div>
    </div>
  );
}

/** The dice to tap or, once they are down, whatever else the turn needs. */
export function Pad({ table }: { table: Table }) {
  const { draft, rolled, game } = table;
  const faces = Math.max(...game.rules.dice);
  const pad = classes("pad", faces > 6 && "pad-many");
  if (!table.seat) {
    return (
      <div class={`${pad} pad-choice`}>
        <Button kind="primary" size="large" icon="sheet" onClick={table.finish}>
          No challenge: finish
        </Button>
      </div>
    );
  }
  if (table.overtime) {
    return (
      <div class={`${pad} pad-choice`}>
        <Button kind="danger" size="large" onClick={table.timeIsUp}>
          Time's up
        </Button>
        <Button kind="primary" size="large" onClick={table.markedInTime}>
          Marked in time
        </Button>
      </div>
    );
  }
  if (rolled && draft.wrong) {
    return (
      <div class={`${pad} pad-choice`}>
        <Button size="large" onClick={table.wrongWithNoSquare}>
          No square was claimed
        </Button>
      </div>
    );
  }
  const fits = (face: number) => (rolled ? Boolean(draft.undone) : diceFit(game.rules.dice, [...draft.dice, face]));
  return (
    <div class={pad}>
      <Faces faces={faces} label="Die" allowed={fits} onPick={table.tapDie} />
    </div>
  );
}

export function Actions({ table, ask }: { table: Table; ask(what: Asking): void }) {
  const { draft, rolled, view } = table;
  const idle = draft.dice.length === 0;
  const aboutLast = idle && Boolean(view.open);
  const undo = () => {
    if (draft.undone) ask("undo");
    else if (idle) table.undo();
    else table.removeDie(draft.dice.length - 1);
  };
  const equation = () => {
    if (rolled) table.pause();
    ask("equation");
  };
  return (
    <div class="actions">
      <Button icon="pass" disabled={!rolled} onClick={table.pass}>
        No move
      </Button>
      <Button
        icon="close"
        disabled={!rolled && !aboutLast}
        aria-pressed={Boolean(draft.wrong)}
        onClick={rolled ? table.toggleWrong : () => ask("wrong")}
      >
        Wrong
      </Button>
      <Button kind="sunny" icon="flag" disabled={!idle || !view.canChallenge} onClick={() => ask("challenge")}>
        Challenge
      </Button>
      <Button icon="equation" disabled={!rolled && !aboutLast} onClick={equation}>
        Equation
      </Button>
      <Button icon="undo" disabled={draft.undone && !view.last} onClick={undo}>
        Undo
      </Button>
    </div>
  );
}
