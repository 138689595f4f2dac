import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import { FormDialog } from "../../shared/forms/actions";
import { isolated, wholeName } from "../../shared/words";
import { gamesOf, type Player, startedRound, useDay } from "../day/day";
import { statusName } from "../roster/status";
import { useFirstRound } from "./FirstRound";
import { ReseatDialog } from "./ReseatDialog";
import type { RoomQuery } from "./reseating";

/** Checks in a child who may have no seat. */
export function Arrives({ child, onClose }: { child: Player; onClose(): void }) {
  const day = useDay();
  const [question, missed] = useFirstRound(child);
  // The question goes as soon as the child has a seat, which must not swap one dialog for the other.
  const [asks] = useState(Boolean(question));
  const title = `Check ${isolated(wholeName(child))} in?`;
  const missed_rounds = missed.length > 0 ? [...child.missed_rounds, ...missed] : undefined;
  const send = (query: RoomQuery) =>
    api.patch("/players/{id}", { path: { id: child.id }, query, body: { status: "checked_in", missed_rounds } });
  if (asks) {
    return (
      <FormDialog title={title} submit="Check in" work={() => day.reseat(send)} onClose={onClose}>
        {question}
      </FormDialog>
    );
  }
  const seat = gamesOf(day, child).find(({ round, status }) => round >= startedRound(day) && status !== "complete");
  return (
    <ReseatDialog title={title} submit="Check in" send={send} onClose={onClose}>
      <p>
        This child is marked “{statusName(child.status)}”
        {child.status === "registered" && seat && `, and has a seat at table ${seat.table} in round ${seat.round}`}.
      </p>
    </ReseatDialog>
  );
}
