import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import { FormDialog } from "../../shared/forms/actions";
import { useFields } from "../../shared/forms/inputs";
import { Button } from "../../shared/ui/Button";
import { Notice } from "../../shared/ui/Notice";
import { isolated, wholeName } from "../../shared/words";
import { LastRound, WentHome } from "../changes/WentHome";
import { isPlaying, type Player, useDay } from "../day/day";
import { Substitute } from "../seating/Substitute";
import { ChildFields, changesOf, formOf } from "./ChildFields";
import { Erasing } from "./Erasing";

export function ChildDialog({ child, onClose }: { child: Player; onClose(): void }) {
  const { tournament, sheet, reseat } = useDay();
  const [form, field] = useFields(() => formOf(child));
  const [task, setTask] = useState<"went home" | "substitute" | "remove" | "erase">();
  const path = { id: child.id };
  const name = isolated(wholeName(child));
  const changes = changesOf(formOf(child), form);
  const [last, setLast] = useState("");
  const inRounds = tournament.rounds_seated > 0 && !tournament.final && isPlaying(child);
  const leaving = inRounds && !isPlaying({ ...child, status: form.status });
  const last_round = leaving ? Number(last) : undefined;
  const everSeated = [...sheet.values()].some(({ seats }) => seats.some((seat) => seat.player_id === child.id));

  if (task === "went home") return <WentHome child={child} onClose={onClose} />;
  if (task === "substitute") return <Substitute replaced={child} onClose={onClose} />;
  if (task === "remove") {
    const remove = () => reseat((query) => api.delete("/players/{id}", { path, query }));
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
    const erase = () => reseat((query) => api.post("/players/{id}/erase", { path, query, body: {} }));
    return (
      <FormDialog key={task} title={`Erase ${name}?`} submit="Erase for good" danger work={erase} onClose={onClose}>
        <Erasing />
      </FormDialog>
    );
  }
  return (
    <FormDialog
      title={name}
      submit="Save"
      disabled={leaving && !last}
      work={() =>
        reseat((query) => api.patch("/players/{id}", { path, query: { ...query, last_round }, body: changes }))
      }
      onClose={onClose}
    >
      <ChildFields field={field} child={child} />
      {changes.status === "withdrawn" && (
        <Notice tone="warn">
          A withdrawn child keeps their points but gets no place, and a game that they are playing ends now. For a child
          who leaves early and should keep a place, choose Absent.
        </Notice>
      )}
      {leaving && <LastRound child={child} value={last} onValue={setLast} />}
      <div class="row tight child-tasks">
        {inRounds && (
          <Button size="small" icon="pass" onClick={() => setTask("went home")}>
            Went home
          </Button>
        )}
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
