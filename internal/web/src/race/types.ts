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

/** Who judges a seat's answers, and reads out its words. */
export function opponentOf(race: Race, seat: number): number {
  return (seat % race.seats.length) + 1;
}

/** What Undo would take back, such as "Ada’s roll". At the start there is nothing. */
export function latestStep(race: Race): string | undefined {
  const step = race.last ?? race.last_answer;
  return step && `${nameOf(race, step.seat)}’s ${race.last ? "roll" : "answer"}`;
}

/** The card that the server makes of a word in a list. */
export function spellingCard(word: string): Question {
  return { text: `Spell ${word}`, answer: word };
}

/** Whether a question reads as one side of an equation. */
export function isSum(text: string): boolean {
  return /^[\d\s.,()]+([-+−×xX*÷/][\d\s.,()]+)+$/.test(text);
}

/** "6 × 7 = 42", a word to spell, or a question followed by its answer. */
export function fact({ text, answer }: Question): string {
  if (text === answer || text === spellingCard(answer).text) return answer;
  return isSum(text) ? `${text} = ${answer}` : `${text} → ${answer}`;
}
