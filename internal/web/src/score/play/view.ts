import type { Game, Mark } from "../../shared/api/types";
import { type Judged, leavesDice } from "../../shared/game/judge";
import { type Scoresheet, trustingLast } from "../../shared/game/scoresheet";

/** The game as the children may see it. */
export interface View {
  totals: number[];
  marks: Mark[];
  out: number[];
  next: Scoresheet["next"];
  last?: Judged;
  canChallenge: boolean;
  /** While the last move can be challenged: what its square would score. The rest then shows it as if it were right. */
  open?: { worth: number };
}

export function viewOf(game: Game, sheet: Scoresheet, revealed: string | undefined): View {
  const last = sheet.turns[sheet.turns.length - 1];
  const canChallenge = sheet.challengeable && last?.id !== revealed;
  const { totals, marks, out, next } = sheet;
  if (!last || !canChallenge || leavesDice(last) || !last.cell) return { totals, marks, out, next, last, canChallenge };

  const trusted = trustingLast(game, sheet);
  const taken = trusted.marks.filter((mark) => String(mark.cell) === String(last.cell)).length > 1;
  return {
    totals: totals.map((total, i) => (i === last.seat - 1 ? total - last.points : total)),
    marks: taken ? trusted.marks.slice(0, -1) : trusted.marks,
    out: trusted.out,
    next: trusted.next,
    last,
    canChallenge,
    open: { worth: trusted.turns[trusted.turns.length - 1]?.points ?? 0 },
  };
}

/** A mistake that the tablet found by itself could as well be the scorekeeper's mis-tap. */
export function couldBeMisTap(turn: Judged | undefined): boolean {
  return turn?.verdict === "mistake" && turn.reason !== "called";
}
