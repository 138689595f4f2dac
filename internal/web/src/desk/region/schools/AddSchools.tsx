import { useState } from "preact/hooks";
import { explain } from "../../../shared/api/client";
import { api } from "../../../shared/api/session";
import { FormDialog } from "../../../shared/forms/actions";
import { NumberField } from "../../../shared/forms/inputs";
import { Field } from "../../../shared/ui/Field";
import { useRegion } from "../region";

export function AddSchools({ onClose }: { onClose(): void }) {
  const { path, change } = useRegion();
  const [text, setText] = useState("");

  /** After a refusal, the box holds only the schools that are still to add. */
  async function add() {
    const names = text.split("\n").filter((name) => name.trim());
    for (const [i, name] of names.entries()) {
      await api.post("/tournaments/{id}/schools", { path, body: { name } }).catch((error: unknown) => {
        setText(names.slice(i).join("\n"));
        throw new Error(`The first school still in the box was not added. ${explain(error)}`);
      });
    }
  }

  return (
    <FormDialog
      title="Add schools"
      submit="Add them"
      disabled={!text.trim()}
      work={() => change(add())}
      onClose={onClose}
    >
      <Field label="Names of schools" hint="One on each line. You can paste a column from a spreadsheet.">
        {(control) => (
          <textarea
            {...control}
            autofocus
            rows={8}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        )}
      </Field>
    </FormDialog>
  );
}

export function UsualQuota({ onClose }: { onClose(): void }) {
  const { path, tournament, change } = useRegion();
  const [quota, setQuota] = useState(String(tournament.qualifiers_per_division));
  const save = () => change(api.patch("/tournaments/{id}", { path, body: { qualifiers_per_division: Number(quota) } }));
  return (
    <FormDialog title="How many qualify?" submit="Save" work={save} onClose={onClose}>
      <NumberField
        label="Children of each school, in each division"
        hint="To give one school another number, edit that school."
        autofocus
        required
        value={quota}
        onValue={setQuota}
      />
      <p class="soft">The roster follows when you next enroll. With a lower number, ties must be settled again.</p>
    </FormDialog>
  );
}
