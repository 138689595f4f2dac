import type { Schema } from "../../shared/api/types";
import { FormDialog } from "../../shared/forms/actions";
import { NumberField, numberOrNull, Select } from "../../shared/forms/inputs";
import { readNumbers } from "../../shared/lists";
import { Button } from "../../shared/ui/Button";
import { TextField } from "../../shared/ui/Field";
import { Notice } from "../../shared/ui/Notice";
import { uuid } from "../../shared/uuid";
import { isolated } from "../../shared/words";
import { useDay } from "../day/day";
import { OutOfContact } from "../tablets/contact";
import { Clashes, same, useDraft, useSaveSettings } from "./draft";

const earlyGrades: Record<number, string> = { [-1]: "Pre-K", 0: "K" };

function readGrades(text: string): number[] {
  const preK = /pre-?k/gi;
  const rest = readNumbers(text.replace(preK, "").replace(/k/gi, "0"), 0, 12);
  return text.match(preK) ? [-1, ...rest] : rest;
}

function cellsOf({ name, grades, ages, pool, room, places }: Schema<"Division">) {
  return {
    name,
    grades: grades.map((grade) => earlyGrades[grade] ?? grade).join(", "),
    ages: ages.join(", "),
    pool,
    room,
    places: String(places ?? ""),
  };
}

type Column = keyof ReturnType<typeof cellsOf>;

/** Each cell is a field of its own, named by division and column, so that two organizers clash only in the same cell. */
function formOf(divisions: Schema<"Division">[]): Record<string, string> {
  const cells = divisions.flatMap((d) =>
    Object.entries(cellsOf(d)).map(([column, text]) => [`${d.id} ${column}`, text]),
  );
  return { order: divisions.map(({ id }) => id).join(" "), ...Object.fromEntries(cells) };
}

export function DivisionsDialog({ onClose }: { onClose(): void }) {
  const { divisions, rooms, places, automatic_divisions: automatic } = useDay().tournament;
  const stored = (id?: string) => divisions.find((division) => division.id === id);
  const draft = useDraft("divisions", formOf(divisions), (name, value) => {
    if (name === "order") return `the divisions ${divisions.map((d) => isolated(d.name)).join(", ")}`;
    const [id, column] = name.split(" ");
    const division = stored(id);
    return division
      ? `${isolated(division.name)}, ${column}: ${value || "none"}`
      : "removed a division that you changed";
  });
  const saveSettings = useSaveSettings();
  const ids = draft.form.order?.split(" ").filter(Boolean) ?? [];
  const setIds = (next: string[]) => draft.field("order").onValue(next.join(" "));
  const text = (id: string, column: Column) => draft.form[`${id} ${column}`] ?? "";
  const cell = (id: string, column: Column) => ({ ...draft.field(`${id} ${column}`), value: text(id, column) });

  async function save() {
    if (same(draft.form, formOf(divisions))) return;
    await saveSettings({
      divisions: ids.map((id) => ({
        ...stored(id),
        id,
        name: text(id, "name"),
        grades: readGrades(text(id, "grades")),
        ages: readNumbers(text(id, "ages"), 3, 19),
        pool: text(id, "pool"),
        room: text(id, "room"),
        places: numberOrNull(text(id, "places")),
      })),
    });
  }

  function close() {
    draft.discard();
    onClose();
  }

  return (
    <FormDialog wide title="Divisions" submit="Save the divisions" work={() => draft.save(save)} onClose={close}>
      <p class="soft">
        Write grades or ages as “K-2” or “4, 5”. A division with neither takes everyone else. Divisions with the same
        pool sit together and are ranked apart. Leave Places empty for the usual {places}. With no divisions at all,
        each grade becomes one.
      </p>
      {ids.map((id, i) => (
        <fieldset key={id} class="settings-row" aria-label={`Division ${i + 1}`}>
          <TextField label="Name" maxLength={100} required {...cell(id, "name")} />
          <TextField label="Grades" {...cell(id, "grades")} />
          <TextField label="Ages" {...cell(id, "ages")} />
          <TextField label="Pool" maxLength={100} {...cell(id, "pool")} />
          <NumberField label="Places" max={20} {...cell(id, "places")} />
          {rooms.length > 0 && (
            <Select
              label="Room"
              options={[["", "Any"], ...rooms.map(({ name }) => [name, name] as const)]}
              {...cell(id, "room")}
            />
          )}
          <Button
            kind="quiet"
            icon="trash"
            aria-label={`Remove division ${i + 1}`}
            onClick={() => setIds(ids.filter((other) => other !== id))}
          />
        </fieldset>
      ))}
      <div class="row">
        <Button icon="plus" onClick={() => setIds([...ids, uuid()])}>
          Add a division
        </Button>
      </div>
      {automatic && ids.length > 0 && (
        <Notice>Once you change these, a child of another grade will need a division added here.</Notice>
      )}
      <OutOfContact />
      <Clashes draft={draft} />
    </FormDialog>
  );
}
