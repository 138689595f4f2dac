import { useLayoutEffect, useState } from "preact/hooks";
import type { Mark, Rules } from "../api/types";
import { allowSound, chime, warn } from "../chime";
import type { TurnInput } from "../outbox/entry";
import { type Attempt, claimOf, spent, startClock, stepOf, stopClock, turnOf } from "./attempt";
import { type Blanks, emptyBlanks } from "./EquationKeypad";

export const hurrySeconds = 5;

interface Options {
  rules: Rules;
  marks: readonly Mark[];
  /** The child's time for the turn, if there is a limit. */
  seconds?: number;
  sound: boolean;
  attempt: Attempt;
  /** Must store the attempt before it is shown, or a reload would give another roll. */
  onAttempt(attempt: Attempt): void;
  onTurn(turn: TurnInput): void;
}

export type OwnTurn = ReturnType<typeof useAttempt>;

/** What each tap does in a turn that a child takes alone. It also ends the turn when time runs out. */
export function useAttempt({ rules, marks, seconds, sound, attempt, onAttempt, onTurn }: Options) {
  const step = stepOf(attempt);
  const secondsLeft = () =>
    seconds === undefined ? undefined : Math.max(Math.ceil(seconds - spent(attempt) / 1000), 0);
  const left = secondsLeft();
  const [, setShown] = useState(left);

  function finish(): void {
    if (rules.always_calculate && claimOf(attempt)) onAttempt({ ...stopClock(attempt), blanks: emptyBlanks });
    else onTurn(turnOf(attempt, seconds));
  }

  useLayoutEffect(() => {
    if (step !== "pick" || left === undefined) return;
    const timer = setInterval(() => {
      const now = secondsLeft();
      if (now === 0) {
        clearInterval(timer);
        if (sound) chime();
        finish();
      } else if (now !== left) {
        if (sound && now === hurrySeconds) warn();
        setShown(now);
      }
    }, 100);
    return () => clearInterval(timer);
  });

  return {
    rules,
    attempt,
    step,
    clock: seconds === undefined || left === undefined ? undefined : { seconds, left },
    finish,
    tapDice: (dice: number[]) => onAttempt({ dice }),
    begin(dice: number[]): void {
      allowSound();
      onAttempt(startClock({ dice }));
    },
    resume: () => onAttempt(startClock(attempt)),
    pick(square: number, cell: number[]): void {
      if (step === "pick" && isFree(marks, cell)) onAttempt({ ...attempt, choice: { square, cell } });
    },
    pickPass: () => onAttempt({ ...attempt, choice: "pass" }),
    build: (blanks: Blanks) => onAttempt({ ...attempt, blanks }),
    /** With no equation, the child has given up on the square. */
    answer: (equation?: string) => onTurn({ ...turnOf(attempt, seconds), equation, wrong: !equation || undefined }),
  };
}

export function isFree(marks: readonly Mark[], cell: readonly number[]): boolean {
  return !marks.some((mark) => String(mark.cell) === String(cell));
}
