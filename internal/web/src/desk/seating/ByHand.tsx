import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { FormDialog } from "../../shared/forms/actions";
import { toggled } from "../../shared/forms/inputs";
import { Check } from "../../shared/ui/Field";
import { uuid } from "../../shared/uuid";
import { names, wholeName } from "../../shared/words";
import { ConfirmReseat, ReseatDialog } from "../changes/ReseatDialog";
import { startedRound, useDay } from "../day/day";
import { StartRound } from "./StartRound";

export function SwapDialog({ round, ids, onClose }: { round: number; ids: string[]; onClose(): void }) {
  const day = useDay();
  const path = { ...day.path, number: round };
  return (
    <ReseatDialog
      title={`Swap ${names(ids.flatMap((id) => day.player.get(id) ?? []))}?`}
      submit="Swap them"
      send={(query) => api.post("/tournaments/{id}/rounds/{number}/swap", { path, query, body: { player_ids: ids } })}
      onClose={onClose}
    >
      <p>They change places in round {round}. Later rounds may change too, to keep partners new.</p>
    </ReseatDialog>
  );
}

export function AddTable({ round, onClose }: { round: Schema<"Round">; onClose(): void }) {
  const { path, player, reseat } = useDay();
  const [id] = useState(uuid);
  const [chosen, setChosen] = useState<string[]>([]);
  const add = () =>
    reseat((query) =>
      api.post("/tournaments/{id}/rounds/{number}/games", {
        path: { ...path, number: round.number },
        query,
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
        <legend>Choose up to three children. One alone plays a stand-in.</legend>
        {[...round.waiting, ...round.byes].map((child) => (
          <Check
            key={child}
            label={wholeName(player.get(child) ?? { name: "" })}
            hint={player.get(child)?.division}
            checked={chosen.includes(child)}
            onChecked={(present) => setChosen(toggled(chosen, child, present))}
          />
        ))}
      </fieldset>
    </FormDialog>
  );
}

/** Starting a round, taking that back, and unseating it. */
export function RoundActions({ round: { number, started } }: { round: Schema<"Round"> }) {
  const day = useDay();
  const path = { ...day.path, number };
  if (started || number <= startedRound(day)) {
    const played = day.sheets.some((sheet) => sheet.round === number && sheet.status !== "ready");
    return (
      <div class="spread">
        <p class="soft">Round {number} has started. None of its games is changed without asking you.</p>
        {!played && number >= startedRound(day) && (
          <ConfirmReseat
            size="small"
            icon="undo"
            question={`Take back the start of round ${number}?`}
            about="Only do this if nobody has rolled, since any of its games can then be changed."
            submit="Take it back"
            send={(query) => api.delete("/tournaments/{id}/rounds/{number}/start", { path, query })}
          >
            Take back the start
          </ConfirmReseat>
        )}
      </div>
    );
  }
  return (
    <div class="spread">
      <p class="soft">Start the round as the children sit down, and its games are safe.</p>
      <div class="row tight">
        <StartRound number={number} />
        {number === day.tournament.rounds_seated && (
          <ConfirmReseat
            size="small"
            icon="trash"
            question={`Unseat round ${number}?`}
            about="Its tables are cleared, and its printed sheets no longer count. You can draw it again."
            submit="Unseat it"
            danger
            send={(query) => api.delete("/tournaments/{id}/rounds/{number}", { path, query })}
          >
            Unseat round {number}
          </ConfirmReseat>
        )}
      </div>
    </div>
  );
}
