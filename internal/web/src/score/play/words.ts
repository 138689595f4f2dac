// What the tablet says about a turn. The server's explanations have no names, and are missing offline.

import type { Mark } from "../../shared/api/types";
import type { Reason } from "../../shared/game/arithmetic";
import { type Judged, leavesDice } from "../../shared/game/judge";
import type { Scoresheet } from "../../shared/game/scoresheet";
import type { IconName } from "../../shared/ui/Icon";
import type { Tone } from "../../shared/ui/Notice";
import { listed, points } from "../../shared/words";
import type { Namer } from "../names";
import type { View } from "./view";

export interface News {
  tone: Tone;
  icon: IconName;
  headline: string;
  detail?: string;
  /** What must change on the paper board. */
  paper?: string;
}

export const diceInWords = (dice: readonly number[]) => dice.join("·");

function fault(
  reason: Reason | undefined,
  dice: number[],
  { square, equation }: { square?: number; equation?: string },
) {
  const faults: Record<Reason, string> = {
    called: "The calculation was wrong.",
    square_taken: `${square} was already marked.`,
    wrong_dice: `${equation} does not use the dice ${diceInWords(dice)}.`,
    operation_not_allowed: `${equation} uses a sign that this game leaves out.`,
    division_by_zero: `${equation} divides by zero.`,
    negative_step: `${equation} goes below zero.`,
    fraction_step: `${equation} goes through a fraction.`,
    wrong_result: `${equation} is not ${square}.`,
    unreachable: `${diceInWords(dice)} cannot make ${square}.`,
  };
  return reason ? faults[reason] : "";
}

function takeOff(
  move: { square?: number; reason?: Reason },
  marks: readonly Mark[],
  cell?: number[],
): string | undefined {
  if (move.square === undefined) return undefined;
  const anothers = marks.some((mark) => String(mark.cell) === String(cell));
  return anothers ? undefined : `Take the mark off ${move.square} on the paper board.`;
}

function challengeNews(turn: Judged, marks: readonly Mark[], name: Namer): News | undefined {
  const { challenge } = turn;
  if (!challenge || challenge.ignored) return undefined;
  const challenger = name(challenge.seat);
  const base = { icon: "flag", tone: "info" } as const;
  if (challenge.outcome === "upheld") {
    const headline = `Challenge upheld: ${challenger} gains ${points(challenge.points)}`;
    if (leavesDice(turn)) return { ...base, headline, detail: `${challenger} marks ${challenge.square}.` };
    return {
      ...base,
      tone: "bad",
      headline,
      detail: fault(turn.reason, turn.dice, turn),
      paper: takeOff(turn, marks, turn.cell),
    };
  }
  if (leavesDice(turn)) {
    const detail = fault(challenge.reason, turn.dice, challenge);
    return {
      ...base,
      headline: "Challenge failed: nothing changes",
      detail,
      paper: takeOff(challenge, marks, challenge.cell),
    };
  }
  const detail = `${name(turn.seat)} scores ${points(turn.points)}, and 1 bonus point.`;
  return { ...base, tone: "good", headline: `Challenge failed: ${turn.square} was right`, detail };
}

/** The news of the last turn, which gives no verdict while the turn is open. */
export function turnNews({ last: turn, open, marks }: View, name: Namer): News | undefined {
  if (!turn) return undefined;
  const player = name(turn.seat);
  if (turn.ignored) return { tone: "info", icon: "info", headline: `${player}'s last turn does not count` };
  if (open) {
    const detail = `${turn.equation ?? diceInWords(turn.dice)}, worth ${points(open.worth)}.`;
    return { tone: "info", icon: "edit", headline: `${player} marked ${turn.square}`, detail };
  }
  const challenged = challengeNews(turn, marks, name);
  if (challenged) return challenged;

  const paper = takeOff(turn, marks, turn.cell);
  const why = fault(turn.reason, turn.dice, turn);
  switch (turn.verdict) {
    case "valid":
      return {
        tone: "good",
        icon: "check",
        headline: `${turn.square} was right`,
        detail: `${player} scores ${points(turn.points)}.`,
      };
    case "pass":
      return { tone: "info", icon: "pass", headline: `${player} had no move`, detail: "No points this turn." };
    case "timeout":
      return {
        tone: "warn",
        icon: "clock",
        headline: `${player} ran out of time`,
        detail: "No points this turn.",
        paper,
      };
    case "mistake":
      return turn.marked
        ? {
            tone: "warn",
            icon: "info",
            headline: `Nobody challenged, so ${turn.square} stands`,
            detail: `${why} ${player} keeps ${points(turn.points)}.`,
          }
        : { tone: "bad", icon: "close", headline: `No points for ${player}`, detail: why, paper };
  }
}

/** How to bring the paper board from one set of marks to another. */
export function paperChanges(before: readonly Mark[], after: readonly Mark[]): string | undefined {
  const only = (these: readonly Mark[], those: readonly Mark[]) =>
    these.filter((mark) => !those.some((other) => String(other.cell) === String(mark.cell))).map((mark) => mark.square);
  const [off, on] = [only(before, after), only(after, before)];
  const changes = [off.length > 0 && `take the mark off ${listed(off)}`, on.length > 0 && `mark ${listed(on)}`].filter(
    Boolean,
  );
  return changes.length > 0 ? `On the paper board, ${changes.join(", and ")}.` : undefined;
}

export function totalChanges(before: readonly number[], after: readonly number[], name: Namer): string {
  const changes = after.flatMap((total, i) => {
    const gain = total - (before[i] ?? 0);
    return gain === 0 ? [] : `${name(i + 1)} ${gain > 0 ? "gains" : "loses"} ${Math.abs(gain)}`;
  });
  return changes.length > 0 ? `${listed(changes)}.` : "No total changes.";
}

export function resultInWords({ winners }: Scoresheet, name: Namer): string {
  if (winners.length === 0) return "It's a draw!";
  return winners.length === 1 ? `${name(winners[0])} wins this game!` : `${listed(winners.map(name))} share the win!`;
}
