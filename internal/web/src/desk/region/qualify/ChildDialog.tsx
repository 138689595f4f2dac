import { useState } from "preact/hooks";
import { api } from "../../../shared/api/session";
import type { Schema } from "../../../shared/api/types";
import { ActionButton, FormDialog } from "../../../shared/forms/actions";
import { type Qualifier, Status } from "../../../shared/schools/labels";
import { Button } from "../../../shared/ui/Button";
import { Dialog } from "../../../shared/ui/Dialog";
import { Notice } from "../../../shared/ui/Notice";
import { count, isolated, ordinal } from "../../../shared/words";
import { startedRound } from "../../day/day";
import { NotErased } from "../../roster/Erasing";
import { useRegion } from "../region";
import { alternatesOf, Replace } from "./Replace";

/** One child's result, and each thing that can be done about it. */
export function ChildDialog({ child, onClose }: { child: Qualifier; onClose(): void }) {
  const region = useRegion();
  const [task, setTask] = useState<"replace" | "erase">();
  const { status, division, total } = child;
  const path = { id: child.id };
  const name = isolated(child.name);

  if (task === "replace") return <Replace child={child} onClose={onClose} />;
  if (task === "erase") {
    const erase = () => region.change(api.delete("/qualifiers/{id}", { path }));
    return (
      <FormDialog title={`Erase ${name}?`} submit="Erase for good" danger work={erase} onClose={onClose}>
        <p>
          The child leaves the school's results here. If they were ever enrolled, their name is also erased from this
          roster and from your other tournaments. Ask the school to leave them out of any new results.
        </p>
        <NotErased />
      </FormDialog>
    );
  }

  // Once play has begun, a child's seats cannot wait for the next enrolling.
  const urgent = child.player_id !== null && startedRound(region) > 0;
  const set = (to: Schema<"StatusChoice">["status"], words: string) => (
    <ActionButton
      work={() =>
        region
          .change(api.patch("/qualifiers/{id}", { path, body: { status: to } }))
          .then(() => (to === "declined" && urgent ? setTask("replace") : onClose()))
      }
    >
      {words}
    </ActionButton>
  );
  const holdsPlace = status === "qualified" || child.player_id !== null;
  const facts = [
    division,
    child.rank > 0 && child.school_place > 0 && `${ordinal(child.rank)} of the school`,
    total !== null && count(total, "point"),
  ];
  return (
    <Dialog title={name} onClose={onClose}>
      <p>
        <Status child={child} /> {[isolated(child.school), ...facts].filter(Boolean).join(" · ")}
      </p>
      {child.note && <Notice>{child.note}</Notice>}
      {!division && (
        <Notice tone="warn">No division takes this child's grade or age. Add one in the desk's settings.</Notice>
      )}
      {division && !region.tournament.final && (
        <div class="stack tight">
          {holdsPlace && alternatesOf(region, child).length > 0 && (
            <Button kind="primary" icon="swap" onClick={() => setTask("replace")}>
              Put in an alternate now
            </Button>
          )}
          {status !== "declined" && status !== "dropped" && set("declined", "Mark as not coming")}
          {(status === "alternate" || status === "tied") && set("qualified", "Give a place to this child")}
          {(status === "qualified" || status === "tied") && set("alternate", "Make an alternate")}
          {child.chosen &&
            status !== "dropped" &&
            set("tied", status === "declined" ? "Coming after all" : "Take back the choice")}
          <p class="soft small">
            The school's other children move up or down to fill its quota. Putting in an alternate changes the roster at
            once. The rest wait until you enroll.
          </p>
        </div>
      )}
      <div class="row section">
        <Button size="small" icon="trash" onClick={() => setTask("erase")}>
          Erase this child
        </Button>
      </div>
    </Dialog>
  );
}
