import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import { FormDialog } from "../../shared/forms/actions";
import { useFields } from "../../shared/forms/inputs";
import { Button } from "../../shared/ui/Button";
import { Notice } from "../../shared/ui/Notice";
import { uuid } from "../../shared/uuid";
import { isolated } from "../../shared/words";
import { type Player, useDay } from "../day/day";
import { Substitute } from "../seating/Substitute";
import { OutOfContact } from "../tablets/contact";
import { bodyOf, ChildFields, changesOf, formOf } from "./ChildFields";

/** Adds a child. One who is here is checked in at once. */
export function AddChild({ here, onClose }: { here?: boolean; onClose(): void }) {
  const { path, tournament, change } = useDay();
  const [id] = useState(uuid);
  const [form, field] = useFields(() => ({ ...formOf(), ...(here && { status: "checked_in" as const }) }));
  const seated = tournament.rounds_seated > 0;
  return (
    <FormDialog
      title={here && seated ? "Add a late child" : "Add a child"}
      submit="Add the child"
      work={() =>
        change(
          api.post("/tournaments/{id}/players", {
            path,
            body: { ...bodyOf(form), id, division_id: form.division || undefined },
          }),
        )
      }
      onClose={onClose}
    >
      {seated && <p>Contig finds a seat in every round that it can, moves as few children as it can, and says who.</p>}
      <OutOfContact />
      <ChildFields field={field} />
    </FormDialog>
  );
}

export function ChildDialog({ child, onClose }: { child: Player; onClose(): void }) {
  const { tournament, sheet, change } = useDay();
  const [form, field] = useFields(() => formOf(child));
  const [task, setTask] = useState<"substitute" | "remove" | "erase">();
  const path = { id: child.id };
  const name = isolated(child.name);
  const changes = changesOf(formOf(child), form);
  const everSeated = [...sheet.values()].some(({ seats }) => seats.some((seat) => seat.player_id === child.id));

  if (task === "substitute") return <Substitute replaced={child} onClose={onClose} />;
  if (task === "remove") {
    const remove = () => change(api.delete("/players/{id}", { path }));
    return (
      <FormDialog
        key={task}
        title={`Take ${name} off the roster?`}
        submit="Remove"
        danger
        work={remove}
        onClose={onClose}
      >
        <p>You can add the child again later.</p>
      </FormDialog>
    );
  }
  if (task === "erase") {
    const erase = () => change(api.post("/players/{id}/erase", { path, body: {} }));
    return (
      <FormDialog key={task} title={`Erase ${name}?`} submit="Erase for good" danger work={erase} onClose={onClose}>
        <p>
          The name, grade, age, school and family go for good, here and in your other tournaments that this child was
          copied into. Seats and scores stay, under “Erased child”.
        </p>
        <p>Backups, printed pages and files that you have already saved are not changed.</p>
      </FormDialog>
    );
  }
  return (
    <FormDialog
      title={name}
      submit="Save"
      work={() => change(api.patch("/players/{id}", { path, body: changes }))}
      onClose={onClose}
    >
      <ChildFields field={field} child={child} />
      {changes.status === "withdrawn" && (
        <Notice tone="warn">
          A withdrawn child keeps their points but gets no place, and a game that they are playing ends now. For a child
          who leaves early and should keep a place, choose Absent.
        </Notice>
      )}
      {Object.keys(changes).some((changed) => changed !== "name" && changed !== "hidden") && <OutOfContact />}
      <div class="row tight child-tasks">
        {!tournament.final && (
          <Button size="small" icon="swap" onClick={() => setTask("substitute")}>
            Put in a substitute
          </Button>
        )}
        {!tournament.final && !everSeated && (
          <Button size="small" icon="close" onClick={() => setTask("remove")}>
            Remove
          </Button>
        )}
        {!child.erased && (
          <Button size="small" icon="trash" onClick={() => setTask("erase")}>
            Erase
          </Button>
        )}
      </div>
    </FormDialog>
  );
}
