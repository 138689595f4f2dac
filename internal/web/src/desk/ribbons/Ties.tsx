import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { ActionButton, Confirm, FormDialog, Opens } from "../../shared/forms/actions";
import { byName } from "../../shared/lists";
import { Card } from "../../shared/page/blocks";
import { Button } from "../../shared/ui/Button";
import { Badge } from "../../shared/ui/Notice";
import { uuid } from "../../shared/uuid";
import { count, isolated, names, numbered, ordinal } from "../../shared/words";
import { useDay } from "../day/day";
import { useTicks } from "../day/notes";
import { hasPlaceRibbon } from "./Divisions";

interface Tie {
  /** It changes with the children or their total, so a choice to share lapses as a play-off does. */
  key: string;
  division: string;
  place: number;
  rows: Schema<"Standing">[];
}

/** The ties for a ribbon. Sharing is what happens anyway, so that choice is only a tick. */
export function useTies({ divisions }: Schema<"Standings">) {
  const shared = useTicks("shared");
  const all = divisions.flatMap(({ name, rows: everyone }): Tie[] => {
    const tied = everyone.filter((row) => row.tied_with > 0 && hasPlaceRibbon(row));
    return [...new Set(tied.flatMap(({ place }) => place ?? []))].map((place) => {
      const rows = tied.filter((row) => row.place === place);
      return {
        key: rows
          .map((row) => `${row.player_id}:${row.total}`)
          .sort()
          .join(),
        division: name,
        place,
        rows,
      };
    });
  });
  return {
    all,
    isShared: (tie: Tie) => shared.has(tie.key),
    share: (tie: Tie, sharing: boolean) => shared.set(tie.key, sharing),
  };
}

interface Props {
  ties: ReturnType<typeof useTies>;
  playoffs: Schema<"Playoff">[];
  /** Every game is in. Before that, ties come and go. */
  due: boolean;
}

export function Ties({ ties, playoffs, due }: Props) {
  const listed = due ? ties.all : [];
  if (listed.length + playoffs.length === 0) return null;
  const undecided = listed.filter((tie) => !ties.isShared(tie)).length;
  return (
    <Card
      class={undecided > 0 ? "card-attention" : undefined}
      icon="swap"
      title={undecided > 0 ? `${count(undecided, "tie")} for a ribbon` : "Ties for a ribbon"}
      about={undecided > 0 && "Tied children can each take the ribbon, or play one more game for it."}
    >
      <ul class="lines">
        {listed.map((tie) => (
          <li key={tie.key} class="spread">
            <p>
              <b>
                <bdi>{tie.division}</bdi>, {ordinal(tie.place)} place:
              </b>{" "}
              {names(tie.rows)}, on {tie.rows[0]?.total} points
            </p>
            <div class="row tight">
              {ties.isShared(tie) ? (
                <Badge tone="good" icon="check">
                  They share it
                </Badge>
              ) : (
                <ActionButton size="small" work={() => ties.share(tie, true)}>
                  Share the ribbon
                </ActionButton>
              )}
              <Opens size="small" dialog={(close) => <PlayoffDialog tie={tie} onClose={close} />}>
                Play it off
              </Opens>
            </div>
          </li>
        ))}
        {playoffs.map((playoff) => (
          <Recorded key={playoff.id} playoff={playoff} />
        ))}
      </ul>
    </Card>
  );
}

/** A lapsed play-off stays listed, without its order, because it counts again if its tie comes back. */
function Recorded({ playoff: { id, player_ids, lapsed } }: { playoff: Schema<"Playoff"> }) {
  const { player, change } = useDay();
  const children = player_ids.flatMap((child) => player.get(child) ?? []);
  return (
    <li class="spread">
      {lapsed ? (
        <p class="soft">
          <b>No longer counts:</b> the play-off of {names(children.sort(byName))}. Their tie has changed since.
        </p>
      ) : (
        <p>
          <b>Played off:</b>{" "}
          {children
            .map(numbered)
            .map(({ name }) => isolated(name))
            .join(", then ")}
        </p>
      )}
      <Confirm
        size="small"
        icon="undo"
        question="Take this play-off back?"
        about={lapsed ? "No place changes." : "If the children are still tied, they share their place again."}
        submit="Take it back"
        work={() => change(api.delete("/playoffs/{id}", { path: { id } }))}
      >
        Take back
      </Confirm>
    </li>
  );
}

function PlayoffDialog({ tie, onClose }: { tie: Tie; onClose(): void }) {
  const { path, change } = useDay();
  const [id] = useState(uuid);
  const [picked, setPicked] = useState<string[]>([]);
  const rest = tie.rows.map((row) => row.player_id).filter((child) => !picked.includes(child));
  const order = rest.length === 1 ? [...picked, ...rest] : picked;
  return (
    <FormDialog
      title={`Play-off for ${ordinal(tie.place)} place`}
      submit="Save the play-off"
      disabled={order.length < tie.rows.length}
      work={() => change(api.post("/tournaments/{id}/playoffs", { path, body: { id, player_ids: order } }))}
      onClose={onClose}
    >
      <p>
        Let them play on a spare board. Then choose the winner{tie.rows.length > 2 && ", the next best, and so on"}.
        Their totals stay as they are.
      </p>
      {tie.rows.map(numbered).map(({ player_id: child, name }) => (
        <Button
          key={child}
          class="playoff-child"
          aria-pressed={picked.includes(child)}
          onClick={() => setPicked(picked.includes(child) ? [] : rest.length === 1 ? [child] : [...picked, child])}
        >
          <bdi>{name}</bdi> {order.includes(child) && <span>{ordinal(order.indexOf(child) + 1)} in the play-off</span>}
        </Button>
      ))}
    </FormDialog>
  );
}
