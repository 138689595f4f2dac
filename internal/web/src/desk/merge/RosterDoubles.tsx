import { api } from "../../shared/api/session";
import { useLoad } from "../../shared/data/load";
import { dotted, levelOf } from "../../shared/words";
import { ConfirmReseat } from "../changes/ReseatDialog";
import { type Player, useDay } from "../day/day";
import { Doubles, Merges, takeBackQuestion, takeBackWords } from "./Doubles";

/** The roster's likely doubles, and its merges. */
export function RosterDoubles({ onCompare }: { onCompare(pair: [Player, Player]): void }) {
  const { path, player, rosterKey, latest } = useDay();
  const doubles = useLoad([...rosterKey, "doubles"], () => api.get("/tournaments/{id}/doubles", { path }));
  const merges = useLoad([...rosterKey, "merges"], () => api.get("/tournaments/{id}/merges", { path }));
  const pairs = (doubles.data?.items ?? []).flatMap(({ player_ids }): [Player, Player][] => {
    const [first, second] = player_ids.map((id) => player.get(id));
    return first && second ? [[first, second]] : [];
  });
  return (
    <>
      <Doubles pairs={pairs} about={(child) => dotted(levelOf(child), child.school)} onCompare={onCompare} />
      <Merges
        merges={merges.data?.items ?? []}
        action={({ id }) => (
          <ConfirmReseat
            size="small"
            icon="undo"
            question={takeBackQuestion}
            about={takeBackWords + (latest && latest.id !== id ? " Earlier changes can then no longer be undone." : "")}
            submit="Make them two"
            send={(query) => api.post("/merges/{id}/undo", { path: { id }, query, body: {} })}
          >
            Take back
          </ConfirmReseat>
        )}
      />
    </>
  );
}
