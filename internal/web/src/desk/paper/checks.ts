import type { Rules } from "../../shared/api/types";
import { listed, names, score } from "../../shared/words";
import type { Sheet } from "../day/day";
import { type Absences, wholeGames } from "./absences";

export type Scoring = Pick<Rules, "scoring" | "turns">;

/**
 * Points a turn that a real game seldom falls outside. A child who always takes the best square averages 3.3 under
 * standard scoring, so a dropped, doubled or swapped digit usually lands beyond these.
 */
const usualPerTurn = { standard: [0.8, 5.5], neighbors: [0.2, 4.5], hybrid: [3, 120] } as const;

/** A query about totals that the rules allow but children seldom score. Games of no set length have none. */
export function unusual(totals: number[], { scoring, turns }: Scoring): string | undefined {
  if (!turns) return undefined;
  const [least, most] = usualPerTurn[scoring];
  const odd = totals.filter((total) => total < least * turns || total > most * turns);
  if (odd.length === 0) return undefined;
  return `${listed(odd)} ${odd.length === 1 ? "is an unusual total" : "are unusual totals"} for ${turns} turns.`;
}

/** Every total is unusually low, as in a game that stopped early. */
function isShort(totals: number[], { scoring, turns }: Scoring): boolean {
  return totals.length > 1 && totals.every((total) => total < usualPerTurn[scoring][0] * (turns ?? 0));
}

/** A query about a sheet that nobody should have played yet, whose number may be a slip for another's. */
export function tooEarly({ round_started, round, number, seats }: Sheet): string | undefined {
  if (round_started) return undefined;
  return `Round ${round} has not started, and saving this starts it. Is this really sheet ${number}, with ${names(seats)}?`;
}

/** Every reason to ask before saving these totals. One who can restore a void game is asked about that next. */
export function doubts(
  sheet: Sheet,
  totals: number[],
  rules: Scoring,
  absences: Absences,
  restores: boolean,
): string[] {
  const now = score(sheet.totals);
  const played = wholeGames(totals, absences);
  return [
    tooEarly(sheet),
    sheet.status === "void" &&
      !restores &&
      "This sheet's game was reseated or voided. The totals will be held for the organizer to settle.",
    sheet.paper && now !== score(totals) && `This sheet was already typed in, as ${now}.`,
    !sheet.paper &&
      (sheet.status === "playing" || sheet.status === "complete") &&
      `A tablet has this game at ${now}. The paper totals will replace that.`,
    unusual(played, rules),
    played.includes(0) && "If a child never came, choose No, and then Did not play: a total of 0 can win a ribbon.",
    !played.includes(0) && isShort(played, rules) && "If a child left the game, choose No, and then Left early.",
  ].flatMap((doubt) => doubt || []);
}
