import { useState } from "preact/hooks";
import { api } from "../../../shared/api/session";
import { FormDialog } from "../../../shared/forms/actions";
import { NumberField } from "../../../shared/forms/inputs";
import { useRegion } from "../region";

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
