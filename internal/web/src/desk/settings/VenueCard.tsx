import type { Schema } from "../../shared/api/types";
import { SaveForm } from "../../shared/forms/actions";
import { NumberField } from "../../shared/forms/inputs";
import { upTo } from "../../shared/lists";
import { Card } from "../../shared/page/blocks";
import { Button } from "../../shared/ui/Button";
import { TextField } from "../../shared/ui/Field";
import { useDay } from "../day/day";
import { OutOfContact } from "../tablets/contact";
import { Clashes, onlyChanged, useDraft, useSaveSettings } from "./draft";

/** A room as it is typed. `was` is its stored name, by which its divisions follow it when it is renamed. */
type Row = Record<"was" | "name" | "first" | "last", string>;

function rowOf({ name, first_table, last_table }: Schema<"Room">): Row {
  return { was: name, name, first: String(first_table), last: String(last_table) };
}

export function RoomsCard() {
  const { rooms, divisions } = useDay().tournament;
  const inWords = rooms.map((room) => `${room.name} (tables ${room.first_table}–${room.last_table})`).join(", ");
  const draft = useDraft("rooms", { rows: rooms.map(rowOf) }, () => inWords || "no rooms");
  const { value: rows, onValue: setRows } = draft.field("rows");
  const saveSettings = useSaveSettings();
  const field = (row: Row, name: keyof Row) => ({
    value: row[name],
    onValue: (value: string) => setRows(rows.map((other) => (other === row ? { ...row, [name]: value } : other))),
  });
  const nextTable = String(Math.max(0, ...rows.map(({ last }) => Number(last))) + 1);

  function save() {
    const body = {
      rooms: rows.map(({ name, first, last }) => ({ name, first_table: Number(first), last_table: Number(last) })),
      divisions: divisions.map((d) => ({ ...d, room: d.room && (rows.find(({ was }) => was === d.room)?.name ?? "") })),
    };
    return saveSettings(onlyChanged(body, { rooms, divisions }));
  }

  return (
    <Card
      title="Rooms"
      icon="flag"
      about={
        rows.length > 0
          ? "Each room has its own table numbers. Give each division its room under Divisions."
          : "Everyone plays in one room. If you have several, add them here."
      }
    >
      <SaveForm submit="Save the rooms" work={() => draft.save(save)}>
        {rows.map((row, i) => (
          <fieldset key={i} class="settings-row" aria-label={`Room ${i + 1}`}>
            <TextField label="Room" maxLength={100} required {...field(row, "name")} />
            <NumberField label="First table" min={1} max={10_000} required {...field(row, "first")} />
            <NumberField label="Last table" min={1} max={10_000} required {...field(row, "last")} />
            <Button
              kind="quiet"
              icon="trash"
              aria-label={`Remove room ${i + 1}`}
              onClick={() => setRows(rows.filter((other) => other !== row))}
            />
          </fieldset>
        ))}
        <div class="row">
          <Button icon="plus" onClick={() => setRows([...rows, { was: "", name: "", first: nextTable, last: "" }])}>
            Add a room
          </Button>
        </div>
        {draft.touched("rows") && <OutOfContact />}
        <Clashes draft={draft} />
      </SaveForm>
    </Card>
  );
}

export function TimesCard() {
  const { round_count, round_times } = useDay().tournament;
  const labels = upTo(round_count).map((round) => `Round ${round} starts`);
  const draft = useDraft("times", Object.fromEntries(labels.map((label, i) => [label, round_times[i] ?? ""] as const)));
  const saveSettings = useSaveSettings();

  function save() {
    const times = labels.map((label) => draft.form[label] ?? "");
    while (times[times.length - 1] === "") times.pop();
    return saveSettings(onlyChanged({ round_times: times }, { round_times }));
  }

  return (
    <Card title="Starting times" icon="clock" about="They go on cards, lists, the projector and the public page.">
      <SaveForm submit="Save the times" work={() => draft.save(save)}>
        <div class="fields round-times">
          {labels.map((label) => (
            <TextField key={label} label={label} type="time" {...draft.field(label)} />
          ))}
        </div>
        <Clashes draft={draft} />
      </SaveForm>
    </Card>
  );
}
