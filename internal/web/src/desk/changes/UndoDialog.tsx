import { api } from "../../shared/api/session";
import { moment } from "../../shared/words";
import { type Change, useDay } from "../day/day";
import { ReseatDialog } from "./ReseatDialog";

/** Takes back the change that was named on the button, and never one that another organizer has made since. */
export function UndoDialog({ change, onClose }: { change: Change; onClose(): void }) {
  const { path } = useDay();
  return (
    <ReseatDialog
      title="Take this change back?"
      submit="Take it back"
      send={(query) => api.post("/tournaments/{id}/undo", { path, query, body: { change_id: change.id } })}
      onClose={onClose}
    >
      <p>
        <b>{change.description}</b> <span class="soft">{moment(change.created_at)}</span>
      </p>
    </ReseatDialog>
  );
}
