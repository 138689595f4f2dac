import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import { FormDialog } from "../../shared/forms/actions";
import { Select, useFields } from "../../shared/forms/inputs";
import { byName } from "../../shared/lists";
import { TextField } from "../../shared/ui/Field";
import { uuid } from "../../shared/uuid";
import { roomQuery } from "../changes/reseating";
import { isPlaying, type Player, useDay } from "../day/day";
import { statusName } from "../roster/status";

const newcomer = "new";

export function Substitute({ replaced: given, onClose }: { replaced?: Player; onClose(): void }) {
  const { path, players, player, change, reseat } = useDay();
  const [form, field] = useFields({ replaced: given?.id ?? "", substitute: "", name: "" });
  const [newId, setNewId] = useState(uuid);
  const replaced = player.get(form.replaced);
  const sorted = [...players].sort(byName);
  const spare = sorted.filter((child) => !isPlaying(child) && !child.erased && child !== replaced);
  const label = ({ name, division, school }: Player) => [name, division, school].filter(Boolean).join(" · ");

  async function substitute() {
    if (!replaced) return;
    if (form.substitute === newcomer) {
      const { grade, school, division_id } = replaced;
      const body = { id: newId, name: form.name, grade, school, division_id, status: "reserve" as const };
      await change(api.post("/tournaments/{id}/players", { path, query: roomQuery([]), body }));
      // The child is a reserve now, even if the organizer goes no further.
      field("substitute").onValue(newId);
      setNewId(uuid());
    }
    const player_id = form.substitute === newcomer ? newId : form.substitute;
    await reseat((query) =>
      api.post("/players/{id}/substitute", { path: { id: replaced.id }, query, body: { player_id } }),
    );
  }

  return (
    <FormDialog title="Put in a substitute" submit="Put the substitute in" work={substitute} onClose={onClose}>
      <p>The substitute takes every seat whose game has not begun. Each child keeps only their own points.</p>
      <Select
        label="Who cannot play?"
        required
        options={[
          ["", "Choose a child"],
          ...sorted
            .filter((child) => child.status !== "reserve" || child === replaced)
            .map((child) => [child.id, label(child)] as const),
        ]}
        {...field("replaced")}
      />
      <Select
        label="Who takes their place?"
        required
        options={[
          ["", "Choose a child"],
          ...spare.map((child) => [child.id, `${label(child)} (${statusName(child.status).toLowerCase()})`] as const),
          [newcomer, "Someone who is not on the roster"],
        ]}
        {...field("substitute")}
      />
      {form.substitute === newcomer && (
        <TextField
          label="The substitute's name"
          hint="They get the same grade, division and school. You can change those on the roster."
          maxLength={100}
          required
          {...field("name")}
        />
      )}
    </FormDialog>
  );
}
