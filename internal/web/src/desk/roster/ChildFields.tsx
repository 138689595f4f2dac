import type { Schema } from "../../shared/api/types";
import { type Binder, NumberField, numberOrNull, type Option, Select, toggled } from "../../shared/forms/inputs";
import { upTo } from "../../shared/lists";
import { Check, TextField } from "../../shared/ui/Field";
import { gradeName, isolated } from "../../shared/words";
import { type Player, useDay } from "../day/day";
import { statuses } from "./status";

const grades: Option[] = [["", "Not given"], ...upTo(14).map((n) => [String(n - 2), gradeName(n - 2)] as const)];

export function formOf(child?: Player) {
  return {
    name: child?.name ?? "",
    grade: String(child?.grade ?? ""),
    age: String(child?.age ?? ""),
    school: child?.school ?? "",
    externalId: child?.external_id ?? "",
    family: child?.family ?? "",
    division: child?.division_id ?? "",
    status: child?.status ?? "registered",
    extraSeconds: String(child?.extra_seconds ?? 0),
    missedRounds: child?.missed_rounds ?? [],
    hidden: child?.hidden ?? false,
    table: String(child?.table ?? ""),
    guest: child?.guest ?? false,
  };
}

type Form = ReturnType<typeof formOf>;

export function bodyOf(form: Form) {
  return {
    name: form.name,
    grade: numberOrNull(form.grade),
    age: numberOrNull(form.age),
    school: form.school,
    external_id: form.externalId,
    family: form.family,
    division_id: form.division || null,
    status: form.status,
    extra_seconds: Number(form.extraSeconds),
    missed_rounds: form.missedRounds,
    hidden: form.hidden,
    table: numberOrNull(form.table),
    guest: form.guest,
  };
}

/** Only what was changed, so that saving never undoes what another desk did meanwhile. */
export function changesOf(before: Form, after: Form): Schema<"PlayerPatch"> {
  const was = new Map<string, unknown>(Object.entries(bodyOf(before)));
  return Object.fromEntries(
    Object.entries(bodyOf(after)).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(was.get(name))),
  );
}

export function ChildFields({ field, child }: { field: Binder<Form>; child?: Player }) {
  const { tournament } = useDay();
  const [missed, hidden] = [field("missedRounds"), field("hidden")];
  const divisions = tournament.divisions.map(({ id, name }) => [id, name] as const);
  return (
    <>
      <TextField label="Name" maxLength={100} autocomplete="off" autofocus required {...field("name")} />
      <div class="fields child-fields">
        <Select label="Grade" options={grades} {...field("grade")} />
        <NumberField label="Or age" min={3} max={19} {...field("age")} />
        <TextField label="School" maxLength={100} {...field("school")} />
        <Select label="Status" options={statuses} {...field("status")} />
      </div>
      <TextField
        label="Student id"
        hint="If the school has one. A corrected list finds the child by it, and the public never sees it."
        maxLength={100}
        autocomplete="off"
        {...field("externalId")}
      />
      <details>
        <summary>Division, family, table, guest, extra time and privacy</summary>
        <div class="stack">
          <Select label="Division" options={[["", "Go by grade or age"], ...divisions]} {...field("division")} />
          <Family {...field("family")} child={child} />
          <NumberField
            label="Keeps one table all day"
            hint="The table's number, as for a child who uses a wheelchair."
            min={1}
            max={10_000}
            {...field("table")}
          />
          <Check
            label="A guest"
            hint="Plays and gets a total, but no place or ribbon."
            checked={field("guest").value}
            onChecked={field("guest").onValue}
          />
          <NumberField label="Extra seconds for each turn" max={3600} {...field("extraSeconds")} />
          <fieldset class="choices">
            <legend>Sits out, for 0 points</legend>
            <div class="row">
              {upTo(tournament.round_count).map((round) => (
                <Check
                  key={round}
                  label={`Round ${round}`}
                  checked={missed.value.includes(round)}
                  onChecked={(out) => missed.onValue(toggled(missed.value, round, out))}
                />
              ))}
            </div>
          </fieldset>
          <Check
            label="Hide from the public page"
            hint="Not even a first name is shown."
            checked={hidden.value}
            onChecked={hidden.onValue}
          />
        </div>
      </details>
    </>
  );
}

/** An import gives a family a key that means nothing to a person, so those are shown by their children. */
function Family({ child, value, onValue }: { child?: Player; value: string; onValue(value: string): void }) {
  const { players } = useDay();
  const isKey = (family: string) => /^[0-9a-f]{64}$/.test(family);
  const imported = new Map<string, string>();
  if (child && isKey(child.family)) imported.set(child.family, "As on the sign-up list");
  for (const other of players) {
    if (other.id !== child?.id && isKey(other.family)) imported.set(other.family, `With ${isolated(other.name)}`);
  }
  return (
    <>
      {imported.size > 0 && (
        <Select
          label="Family from the sign-up list"
          value={isKey(value) ? value : ""}
          options={[["", "None of these"], ...imported]}
          onValue={onValue}
        />
      )}
      {!isKey(value) && (
        <TextField
          label="Family"
          hint="Any word. Children with the same one sit apart."
          maxLength={100}
          value={value}
          onValue={onValue}
        />
      )}
    </>
  );
}
