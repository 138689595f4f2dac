import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { FormDialog } from "../../shared/forms/actions";
import { NumberField, type Option, Select, useFields } from "../../shared/forms/inputs";
import { upTo } from "../../shared/lists";
import { Check, TextField } from "../../shared/ui/Field";
import { Notice } from "../../shared/ui/Notice";
import { childCount, gradeName, names } from "../../shared/words";
import { type Player, useDay } from "../day/day";
import { statuses } from "./status";

const asItIs = ["", "Leave as it is"] as const;
const grades: Option[] = [asItIs, ...upTo(14).map((n) => [String(n - 2), gradeName(n - 2)] as const)];
const yesOrNo: Option[] = [asItIs, ["yes", "Yes"], ["no", "No"]];
const byLevel = "by level";

const blank = {
  grade: "",
  age: "",
  school: "",
  noSchool: false,
  family: "",
  division: "",
  status: "" as Player["status"] | "",
  extraSeconds: "",
  hidden: "",
  guest: "",
};

/** Only what was filled in. */
function changesOf(form: typeof blank): Omit<Schema<"PlayersPatch">, "player_ids"> {
  return {
    ...(form.grade && { grade: Number(form.grade) }),
    ...(form.age && { age: Number(form.age) }),
    ...(form.noSchool ? { school: null } : form.school.trim() && { school: form.school }),
    ...(form.family.trim() && { family: form.family }),
    ...(form.division && { division_id: form.division === byLevel ? null : form.division }),
    ...(form.status && { status: form.status }),
    ...(form.extraSeconds && { extra_seconds: Number(form.extraSeconds) }),
    ...(form.hidden && { hidden: form.hidden === "yes" }),
    ...(form.guest && { guest: form.guest === "yes" }),
  };
}

interface Props {
  ticked: Player[];
  onDone(words: string): void;
  onClose(): void;
}

/** Gives the ticked children the same values, as one change. */
export function ChangeSeveral({ ticked, onDone, onClose }: Props) {
  const { path, tournament, reseat } = useDay();
  const [form, field] = useFields(blank);
  const changes = changesOf(form);
  const divisions = tournament.divisions.map(({ id, name }) => [id, name] as const);
  async function save() {
    const body = { ...changes, player_ids: ticked.map(({ id }) => id) };
    const { players } = await reseat((query) => api.patch("/tournaments/{id}/players", { path, query, body }));
    onDone(players.length > 0 ? `${childCount(players.length)} changed.` : "They all had those details already.");
  }
  return (
    <FormDialog
      title={`Change ${childCount(ticked.length)}`}
      submit="Change them"
      disabled={Object.keys(changes).length === 0}
      work={save}
      onClose={onClose}
    >
      <p>{names(ticked)}. Whatever you leave blank stays as it is.</p>
      <div class="fields child-fields">
        {!form.noSchool && <TextField label="School" maxLength={100} {...field("school")} />}
        <Check label="No school" checked={form.noSchool} onChecked={field("noSchool").onValue} />
        <Select label="Hidden from the public page" options={yesOrNo} {...field("hidden")} />
        {!tournament.final && (
          <>
            <Select label="Status" options={[asItIs, ...statuses]} {...field("status")} />
            <Select label="Grade" options={grades} {...field("grade")} />
            <NumberField label="Age" min={3} max={19} {...field("age")} />
            <Select
              label="Division"
              options={[asItIs, [byLevel, "Go by grade or age"], ...divisions]}
              {...field("division")}
            />
            <NumberField label="Extra seconds for each turn" max={3600} {...field("extraSeconds")} />
            <TextField label="Family" maxLength={100} {...field("family")} />
            <Select label="Guests" options={yesOrNo} {...field("guest")} />
          </>
        )}
      </div>
      {form.status === "withdrawn" && (
        <Notice tone="warn">
          Withdrawn children keep their points but get no place, and a game that one is playing ends now. For children
          who leave early and should keep a place, choose Absent.
        </Notice>
      )}
    </FormDialog>
  );
}
