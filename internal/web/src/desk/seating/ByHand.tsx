import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { ActionButton, Confirm, FormDialog } from "../../shared/forms/actions";
import { toggled } from "../../shared/forms/inputs";
import { Check } from "../../shared/ui/Field";
import { uuid } from "../../shared/uuid";
import { names } from "../../shared/words";
import { useDay } from "../day/day";
import { OutOfContact } from "../tablets/contact";

export function SwapDialog({ round, ids, onClose }: { round: number; ids: string[]; onClose(): void }) {
  const { path, player, change } = useDay();
  const swap = () =>
    change(
      api.post("/tournaments/{id}/rounds/{number}/swap", {
        path: { ...path, number: round },
        body: { player_ids: ids },
      }),
    );
  return (
    <FormDialog
      title={`Swap ${names(ids.flatMap((id) => player.get(id) ?? []))}?`}
      submit="Swap them"
      work={swap}
      onClose={onClose}
    >
      <p>They change places in round {round}. Later rounds may change too, to keep partners new.</p>
      <OutOfContact />
    </FormDialog>
  );
}

export function AddTable({ round, onClose }: { round: Schema<"Round">; onClose(): void }) {
  const { path, player, change } = useDay();
  const [id] = useState(uuid);
  const [chosen, setChosen] = useState<string[]>([]);
  const add = () =>
    change(
      api.post("/tournaments/{id}/rounds/{number}/games", {
        path: { ...path, number: round.number },
        body: { id, player_ids: chosen },
      }),
    );
  return (
    <FormDialog
      title={`Add a table to round ${round.number}`}
      submit="Add the table"
      disabled={chosen.length < 1 || chosen.length > 3}
      work={add}
      onClose={onClose}
    >
      <fieldset class="choices">
        <legend>Choose up to three children. One alone plays a spare adult.</legend>
        {[...round.waiting, ...round.byes].map((child) => (
          <Check
            key={child}
            label={player.get(child)?.name ?? ""}
            hint={player.get(child)?.division}
            checked={chosen.includes(child)}
            onChecked={(present) => setChosen(toggled(chosen, child, present))}
          />
        ))}
      </fieldset>
      <OutOfContact />
    </FormDialog>
  );
}

/** Starting a round, taking that back, and unseating it. */
export function RoundActions({ round: { number, started } }: { round: Schema<"Round"> }) {
  const day = useDay();
  const path = { ...day.path, number };
  const played = day.sheets.some((sheet) => sheet.round >= number && sheet.status !== "ready");
  if (started || played) {
    return (
      <div class="spread">
        <p class="soft">Round {number} has started. A late child now only takes a free place in it.</p>
        {!played && (
          <Confirm
            size="small"
            icon="undo"
            question={`Take back the start of round ${number}?`}
            about={
              <>
                <p>Children who came since will be seated, and others may move. Only do this if nobody has rolled.</p>
                <OutOfContact />
              </>
            }
            submit="Take it back"
            work={() => day.change(api.delete("/tournaments/{id}/rounds/{number}/start", { path }))}
          >
            Take back the start
          </Confirm>
        )}
      </div>
    );
  }
  return (
    <div class="spread">
      <p class="soft">Start the round as the children sit down, and nobody in it is moved again.</p>
      <div class="row tight">
        <StartRound number={number} />
        {number === day.tournament.rounds_seated && (
          <Confirm
            size="small"
            icon="trash"
            question={`Unseat round ${number}?`}
            about={
              <>
                <p>Its tables are cleared, and its printed sheets no longer count. You can draw it again.</p>
                <OutOfContact />
              </>
            }
            submit="Unseat it"
            danger
            work={() => day.change(api.delete("/tournaments/{id}/rounds/{number}", { path }))}
          >
            Unseat round {number}
          </Confirm>
        )}
      </div>
    </div>
  );
}

export function StartRound({ number }: { number: number }) {
  const { path, change } = useDay();
  const start = () =>
    change(api.post("/tournaments/{id}/rounds/{number}/start", { path: { ...path, number }, body: {} }));
  return (
    <ActionButton size="small" kind="sunny" icon="play" work={start}>
      Start round {number}
    </ActionButton>
  );
}
