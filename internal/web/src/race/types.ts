import type { Schema } from "../shared/api/types";
import { isolated } from "../shared/words";

export type Race = Schema<"Race">;
export type Kit = Schema<"RaceKit">;
export type Square = Race["track"][number];
export type Question = Schema<"QuestionCard">;
export type Special = Schema<"RaceCard">;

/** A seat's name, to put in a sentence. */
export function nameOf(race: Race, seat: number): string {
  return isolated(race.seats[seat - 1]?.name ?? "");
}

/** Whether a question reads as one side of an equation. */
export function isSum(text: string): boolean {
  return /^[\d\s.,()]+([-+−×xX*÷/][\d\s.,()]+)+$/.test(text);
}

/** "6 × 7 = 42", or a question followed by its answer. */
export function fact({ text, answer }: Question): string {
  return isSum(text) ? `${text} = ${answer}` : `${text} → ${answer}`;
}
