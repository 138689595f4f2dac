import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import { FormDialog, Opens } from "../../shared/forms/actions";
import { Button } from "../../shared/ui/Button";
import { isolated } from "../../shared/words";
import { gamesOf, type Player, startedRound, useDay } from "../day/day";
import { AddChild } from "../roster/ChildDialog";
import { statusName } from "../roster/status";
import { ChooseChild } from "./ChooseChild";
import { useFirstRound } from "./FirstRound";
import { ReseatDialog } from "./ReseatDialog";
import type { RoomQuery } from "./reseating";
import { WentHome } from "./WentHome";

/** The two changes that every day has, once there is a seating for them to change. */
export function ComingAndGoing({ size }: { size?: "small" }) {
  const { tournament } = useDay();
  if (tournament.final || tournament.rounds_seated === 0) return null;
  return (
    <>
      <Opens size={size} icon="plus" dialog={(close) => <CameLate onClose={close} />}>
        Came late
      </Opens>
      <Opens size={size} icon="pass" dialog={(close) => <WentHome onClose={close} />}>
        Went home
      </Opens>
    </>
  );
}

function CameLate({ onClose }: { onClose(): void }) {
  const { players } = useDay();
  const [child, choose] = useState<Player | "new">();
  if (child === "new") return <AddChild here onClose={onClose} />;
  if (child) return <Arrives child={child} onClose={onClose} />;
  return (
    <ChooseChild
      title="Who came late?"
      among={players.filter(({ status, erased }) => status !== "checked_in" && !erased)}
      nobody="Everyone on the roster is here already."
      actions={
        <Button icon="plus" onClick={() => choose("new")}>
          Someone who is not on the roster
        </Button>
      }
      onChoose={choose}
      onClose={onClose}
    />
  );
}

/** Checks in a child who may have no seat. */
export function Arrives({ child, onClose }: { child: Player; onClose(): void }) {
  const day = useDay();
  const [question, missed] = useFirstRound(child);
  // The question goes as soon as the child has a seat, which must not swap one dialog for the other.
  const [asks] = useState(Boolean(question));
  const title = `Check ${isolated(child.name)} in?`;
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
