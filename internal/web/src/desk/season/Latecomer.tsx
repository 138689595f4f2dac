import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import { useLoad, Waiting } from "../../shared/data/load";
import { ActionButton, FormDialog } from "../../shared/forms/actions";
import { Dialog } from "../../shared/ui/Dialog";
import { isolated, wholeName } from "../../shared/words";
import { ChooseChild } from "../changes/ChooseChild";
import { isPlaying, type Player, startedRound, useDay } from "../day/day";
import { AddChild } from "../roster/AddChild";
import { isInClub } from "./WhoCamePage";

/** Adds one of the season's children to a practice, or a child who is new to the season too. */
export function Latecomer({ onClose }: { onClose(): void }) {
  const day = useDay();
  const { path, players, tournament, change, reseat } = day;
  const season = { id: tournament.season_id ?? "" };
  const [child, choose] = useState<Player | "new">();
  const club = useLoad(["latecomers", path.id], () => api.get("/tournaments/{id}/players", { path: season }));

  /** The server cannot see games on paper begin. Until it is told that they have, it would deal the partners afresh. */
  async function keepPartners() {
    if (startedRound(day) > 0 || tournament.rounds_seated === 0) return;
    await change(api.post("/tournaments/{id}/rounds/{number}/start", { path: { ...path, number: 1 }, body: {} }));
  }

  if (!club.data) {
    return (
      <Dialog title="Who came late?" onClose={onClose}>
        <Waiting load={club}>Finding the children…</Waiting>
      </Dialog>
    );
  }
  if (child === "new") return <AddChild here onClose={onClose} />;
  if (child) {
    const body = { child_ids: [child.child_id] };
    const add = () =>
      keepPartners().then(() => reseat((query) => api.post("/tournaments/{id}/players/known", { path, query, body })));
    return (
      <FormDialog title={`Add ${isolated(wholeName(child))}?`} submit="Add the child" work={add} onClose={onClose}>
        <p>A latecomer plays whoever is sitting out, or else an adult. Games that have begun stay as they are.</p>
      </FormDialog>
    );
  }
  const here = new Set(players.filter(isPlaying).map(({ child_id }) => child_id));
  return (
    <ChooseChild
      title="Who came late?"
      among={club.data.items.filter((one) => isInClub(one) && !here.has(one.child_id))}
      nobody="All the season's children are here already."
      actions={
        <ActionButton icon="plus" work={() => keepPartners().then(() => choose("new"))}>
          A newcomer
        </ActionButton>
      }
      onChoose={choose}
      onClose={onClose}
    />
  );
}
