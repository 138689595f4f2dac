import type { TurnInput } from "../outbox/entry";
import type { Blanks } from "./EquationKeypad";

export interface Claimed {
  square: number;
  cell: number[];
}

/**
 * A turn that a child is taking alone, as plain data for its screen to store. It only moves forward: the dice are
 * fixed when the clock starts, and the square when it stops. The clock reads the time of day, so a reload is no pause.
 */
export interface Attempt {
  dice: number[];
  /** The time on the clock when it last started or stopped. Undefined until the dice are fixed. */
  spentMs?: number;
  /** While the clock runs: when it last started. */
  since?: number;
  /** What the child has picked, and can still change. */
  choice?: Claimed | "pass";
  /** The square is fixed, and this is the calculation for it so far. */
  blanks?: Blanks;
}

export const newAttempt: Attempt = { dice: [] };

export function spent({ spentMs = 0, since }: Attempt): number {
  return spentMs + (since === undefined ? 0 : Math.max(Date.now() - since, 0));
}

export function stopClock(attempt: Attempt): Attempt {
  return attempt.since === undefined ? attempt : { ...attempt, spentMs: spent(attempt), since: undefined };
}

export function startClock(attempt: Attempt, since = Date.now()): Attempt {
  return { ...attempt, spentMs: spent(attempt), since };
}

export function stepOf({ spentMs, since, blanks }: Attempt): "roll" | "pick" | "paused" | "calculate" {
  if (spentMs === undefined) return "roll";
  if (blanks) return "calculate";
  return since === undefined ? "paused" : "pick";
}

export function claimOf({ choice }: Pick<Attempt, "choice">): Claimed | undefined {
  return choice === "pass" ? undefined : choice;
}

/** The turn to record. Whatever is picked when time runs out was picked in time; with nothing picked, it is a timeout. */
export function turnOf(attempt: Attempt, seconds: number | undefined): TurnInput {
  const { dice, choice } = attempt;
  const elapsed_ms = seconds === undefined ? undefined : Math.min(spent(attempt), seconds * 1000);
  if (!choice) return { dice, elapsed_ms, clock: "expired" };
  return { dice, elapsed_ms, ...(choice === "pass" ? { pass: true } : choice) };
}

/** Rolls dice that have so many faces each. */
export function rollDice(faces: readonly number[]): number[] {
  return faces.map((sides) => 1 + Math.floor(Math.random() * sides));
}

/** One die each, rolled again until one player's is the lowest. */
export function rollToStart(players: number): number[] {
  const dice = rollDice(Array.from({ length: players }, () => 6));
  return dice.filter((face) => face === Math.min(...dice)).length === 1 ? dice : rollToStart(players);
}
