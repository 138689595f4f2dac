import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Radios } from "../../shared/forms/inputs";
import { gamesOf, type Player, startedRound, useDay } from "../day/day";

/**
 * Asks whether a late child is in time for the round that started last, which may be over with its sheets still out.
 * It gives the question, if there is one, and the rounds that the child then misses.
 */
export function useFirstRound(child?: Player): [question: ComponentChildren, missed: number[]] {
  const day = useDay();
  const [join, setJoin] = useState<"now" | "next">("now");
  const round = startedRound(day);
  const open = day.sheets.some((sheet) => sheet.round === round && sheet.status !== "complete");
  const settled =
    child && (child.missed_rounds.includes(round) || gamesOf(day, child).some((game) => game.round === round));
  if (!open || settled || round === day.tournament.round_count) return [null, []];
  const question = (
    <Radios
      label={`Round ${round} has started. Is there still time to play it?`}
      value={join}
      onValue={setJoin}
      options={[
        ["now", `Yes, find a table in round ${round}`],
        ["next", `No, begin with round ${round + 1}`, "A missed round scores 0."],
      ]}
    />
  );
  return [question, join === "next" ? [round] : []];
}
