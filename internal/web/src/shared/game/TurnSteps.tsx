// The controls of a turn that a child takes alone. Each choice is picked first and then confirmed, since there is no undo.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Rules } from "../api/types";
import { Button } from "../ui/Button";
import { Die } from "../ui/Die";
import { Icon } from "../ui/Icon";
import { SeatMark } from "../ui/SeatMark";
import { classes } from "../words";
import { diceFit } from "./arithmetic";
import { claimOf } from "./attempt";
import { Faces, Tray } from "./DicePad";
import { type Blanks, EquationKeypad, equationOf } from "./EquationKeypad";
import { hurrySeconds, type OwnTurn } from "./useAttempt";
import "./turn-steps.css";

export interface Child {
  seat: number;
  name: string;
}

/** A child's shape and name, in their color. */
export function Who({ child }: { child: Child }) {
  return (
    <span class={`who seat-${child.seat}`}>
      <SeatMark seat={child.seat} /> <b>{child.name}</b>
    </span>
  );
}

export function Rolled({ rules, dice }: { rules: Rules; dice: readonly number[] }) {
  return (
    <span class="dice dice-rolled">
      {[...dice.entries()].map(([place, face]) => (
        <Die key={place} value={face} faces={Math.max(...rules.dice)} />
      ))}
    </span>
  );
}

interface RollProps {
  turn: OwnTurn;
  /** Who rolls, or what to do. */
  children: ComponentChildren;
  /** Rolls on the screen. Without it, the child taps the faces of real dice. */
  roll?(): number[];
  /** The last move is still being looked at. */
  waiting?: boolean;
}

export function RollStep({ turn, children, roll, waiting }: RollProps) {
  const { dice } = turn.attempt;
  const faces = Math.max(...turn.rules.dice);
  if (roll) {
    return (
      <div class="step">
        <p class="step-prompt">{children}</p>
        <Button class="step-go" icon="dice" disabled={waiting} onClick={() => turn.begin(roll())}>
          Roll
        </Button>
      </div>
    );
  }
  return (
    <div class="step step-real">
      <p class="step-prompt">{children}</p>
      <Faces
        faces={faces}
        label="Die"
        allowed={(face) => !waiting && dice.length < 3 && diceFit(turn.rules.dice, [...dice, face])}
        onPick={(face) => turn.tapDice([...dice, face])}
      />
      <div class="step-row">
        <Tray faces={faces} dice={dice} onRemove={(place) => turn.tapDice(dice.filter((_, i) => i !== place))} />
        <Button class="step-go" icon="play" disabled={dice.length < 3} onClick={() => turn.begin(dice)}>
          Go
        </Button>
      </div>
    </div>
  );
}

/** The time left, as a ring that empties. */
export function Timer({ seconds, left }: { seconds: number; left: number }) {
  return (
    <span
      class={classes("step-timer", left <= hurrySeconds && "step-hurry time-short")}
      style={{ "--left": `${(100 * left) / seconds}%` }}
      role="timer"
      aria-label={`${left} seconds left`}
    >
      <b>{left}</b>
    </span>
  );
}

export function PickStep({ turn }: { turn: OwnTurn }) {
  const { choice, dice } = turn.attempt;
  const claim = claimOf(turn.attempt);
  return (
    <div class="step">
      <div class="step-dice">
        <Rolled rules={turn.rules} dice={dice} />
        {turn.clock && <Timer {...turn.clock} />}
      </div>
      <div class="step-row">
        <Button icon="pass" aria-pressed={choice === "pass"} onClick={turn.pickPass}>
          No move
        </Button>
        <Button class="step-go" icon={choice ? "check" : "edit"} disabled={!choice} onClick={turn.finish}>
          {claim ? `Mark ${claim.square}` : choice ? "Pass" : "Tap a square"}
        </Button>
      </div>
    </div>
  );
}

interface CalculateProps {
  rules: Rules;
  child: Child;
  dice: number[];
  square: number;
  blanks: Blanks;
  onBlanks(blanks: Blanks): void;
  /** With no equation, the child has given up. */
  onDone(equation?: string): void;
}

/** Asks a child how the dice make a square. It looks the same whether they can or not. */
export function CalculateStep({ rules, child, dice, square, blanks, onBlanks, onDone }: CalculateProps) {
  const [givingUp, setGivingUp] = useState(false);
  const equation = givingUp ? undefined : equationOf(blanks);
  const build = (next: Blanks) => {
    setGivingUp(false);
    onBlanks(next);
  };
  return (
    <section class={`calculate seat-${child.seat}`}>
      <div class="calculate-ask">
        <h2>
          <Who child={child} /> Show how!
        </h2>
        <p class="calculate-claim">
          <Rolled rules={rules} dice={dice} /> <Icon name="next" /> <b>{square}</b>
        </p>
      </div>
      <div class="calculate-keys">
        <EquationKeypad rules={rules} dice={dice} square={square} blanks={blanks} onBlanks={build} />
        <div class="step-row">
          <Button icon="close" aria-pressed={givingUp} onClick={() => setGivingUp(true)}>
            I can't
          </Button>
          <Button class="step-go" icon="check" disabled={!equation && !givingUp} onClick={() => onDone(equation)}>
            {givingUp ? "Give up" : "Done"}
          </Button>
        </div>
      </div>
    </section>
  );
}
