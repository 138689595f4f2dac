import { ordinal } from "../words";

const placeWords = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth", "Tenth"];

const deciders: Record<string, string> = {
  wins: "games won",
  best_round: "best round",
  fewest_zeros: "fewest scoreless turns",
  playoff: "a play-off",
};

/** "First", and past ten, "11th". */
export function ordinalWord(n: number): string {
  return placeWords[n - 1] ?? ordinal(n);
}

/** "Tie decided by games won", or nothing where no tie was broken. */
export function tieWords(decidedBy: string | null): string {
  return decidedBy ? `Tie decided by ${deciders[decidedBy] ?? decidedBy.replaceAll("_", " ")}` : "";
}
