import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import { Button } from "../../shared/ui/Button";
import { Notice } from "../../shared/ui/Notice";
import { names } from "../../shared/words";
import { ReseatDialog } from "../changes/ReseatDialog";
import { type Day, type Player, useDay } from "../day/day";

/** The children who wait for a table in one round. */
export interface Queue {
  round: number;
  children: Player[];
}

export function queuesOf({ todo: { waiting }, player }: Day): Queue[] {
  return [...new Set(waiting.map(({ round }) => round))].map((round) => ({
    round,
    children: waiting.flatMap((item) => (item.round === round && player.get(item.player_id)) || []),
  }));
}

export function waitingWords({ round, children }: Queue): string {
  return `${names(children)} ${children.length === 1 ? "is" : "are"} waiting for a table in round ${round}.`;
}

/** Says who has no table, with the way to give them one. */
export function WaitingChildren() {
  const day = useDay();
  const [seating, seat] = useState<Queue>();
  if (day.tournament.final) return null;
  return (
    <>
      {queuesOf(day).map((queue) => (
        <Notice key={queue.round} tone="warn" icon="clock">
          <div class="spread">
            <b>{waitingWords(queue)}</b>
            <Button size="small" kind="sunny" onClick={() => seat(queue)}>
              Find a table
            </Button>
          </div>
        </Notice>
      ))}
      {seating && <SeatWaiting queue={seating} onClose={() => seat(undefined)} />}
    </>
  );
}

export function SeatWaiting({ queue: { round, children }, onClose }: { queue: Queue; onClose(): void }) {
  const path = { ...useDay().path, number: round };
  const body = { player_ids: children.map(({ id }) => id) };
  return (
    <ReseatDialog
      title={`Seat ${names(children)} in round ${round}?`}
      submit="Seat them"
      send={(query) => api.post("/tournaments/{id}/rounds/{number}/seat-waiting", { path, query, body })}
      onClose={onClose}
    >
      <p>Children who wait play each other. One who is left over plays a stand-in, so have an adult ready.</p>
    </ReseatDialog>
  );
}
