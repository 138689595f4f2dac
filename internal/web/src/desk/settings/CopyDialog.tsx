import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import { Loaded, useLoad } from "../../shared/data/load";
import { FormDialog } from "../../shared/forms/actions";
import { Radios, useFields } from "../../shared/forms/inputs";
import { go } from "../../shared/fragment";
import { TextField } from "../../shared/ui/Field";
import { Notice } from "../../shared/ui/Notice";
import { uuid } from "../../shared/uuid";
import { count, names } from "../../shared/words";
import { useDay } from "../day/day";

type Children = "same" | "up" | "none";

/** Copies a tournament or a season: as it is, or for next year. */
export function CopyDialog({ nextYear, onClose }: { nextYear?: boolean; onClose(): void }) {
  const { path, tournament, rosterKey } = useDay();
  const what = tournament.kind === "season" ? "season" : "tournament";
  const schools =
    useLoad([...rosterKey, "schools to copy"], () => api.get("/tournaments/{id}/schools", { path })).data?.items
      .length ?? 0;
  const [form, field] = useFields({ name: tournament.name, date: "" });
  const [chosen, choose] = useState<Children>();
  // A regional's children are next year's to qualify for.
  const children = chosen ?? (!nextYear ? "same" : schools > 0 ? "none" : "up");
  const [id] = useState(uuid);
  async function copy() {
    const body = { id, ...form, move_up: children === "up", drop_children: children === "none", keep_schools: true };
    await api.post("/tournaments/{id}/copy", { path, body });
    go({ tournament: id, page: schools > 0 && children === "none" ? "regional" : "roster" });
  }
  return (
    <FormDialog
      title={nextYear ? "Copy for next year" : `Copy this ${what}`}
      submit="Make the copy"
      work={copy}
      onClose={onClose}
    >
      <p>
        The copy has the same divisions and rules, and no scores.{" "}
        {schools > 0 &&
          `It keeps the ${count(schools, "school")} with contacts and quotas. Each gets a new entry link, and has no results yet.`}
      </p>
      <TextField label="Name" maxLength={100} autofocus required {...field("name")} />
      {what === "tournament" && <TextField label="Date" type="date" {...field("date")} />}
      <Radios<Children>
        label="The children"
        options={[
          ["same", "Keep them as they are"],
          ["up", "Move everyone up a grade", "Ages go up by one too."],
          ["none", "Start with no children"],
        ]}
        value={children}
        onValue={choose}
      />
      {children === "up" && <MovingUp />}
    </FormDialog>
  );
}

/** Says what moving up does to the divisions and the oldest children, from a dry run. */
function MovingUp() {
  const { path, tournament, rosterKey } = useDay();
  const trial = useLoad([...rosterKey, "moved up"], () =>
    api.post("/tournaments/{id}/copy", { path, query: { dry_run: true }, body: { move_up: true } }),
  );
  return (
    <Loaded load={trial} wait="Trying it out…">
      {({ left_out = [], divisions }) => (
        <Notice tone={left_out.length > 0 ? "warn" : "info"}>
          {tournament.automatic_divisions
            ? divisions.length > 0 && `The divisions follow the grades: ${names(divisions)}.`
            : "The divisions stay as they are, and each child goes to the one for their new grade."}{" "}
          {left_out.length > 0 ? (
            <b>Past the top grade, and left out of the copy: {names(left_out)}.</b>
          ) : (
            "Nobody is left out."
          )}
        </Notice>
      )}
    </Loaded>
  );
}
