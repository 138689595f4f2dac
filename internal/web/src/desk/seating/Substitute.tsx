import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import { FormDialog } from "../../shared/forms/actions";
import { Select, useFields } from "../../shared/forms/inputs";
import { byName } from "../../shared/lists";
import { Button } from "../../shared/ui/Button";
import { TextField } from "../../shared/ui/Field";
import { Notice } from "../../shared/ui/Notice";
import { uuid } from "../../shared/uuid";
import { wholeName } from "../../shared/words";
import { roomQuery } from "../changes/reseating";
import { isPlaying, type Player, useDay } from "../day/day";
import { LikeChildren, likeChildrenIn } from "../roster/LikeChildren";
import { statusName } from "../roster/status";

const newcomer = "new";

export function Substitute({ replaced: given, onClose }: { replaced?: Player; onClose(): void }) {
  const { path, players, player, change, reseat } = useDay();
  const [form, field] = useFields({ replaced: given?.id ?? "", substitute: "", name: "" });
  const [newId, setNewId] = useState(uuid);
  const [asked, setAsked] = useState<{ name: string; ids: string[] }>();
  const alike = form.substitute === newcomer && asked?.name === form.name ? asked.ids : undefined;
  const replaced = player.get(form.replaced);
  const sorted = [...players].sort(byName);
  const spare = sorted.filter((child) => !isPlaying(child) && !child.erased && child !== replaced);
  const label = (child: Player) => [wholeName(child), child.division, child.school].filter(Boolean).join(" · ");

  async function substitute() {
    if (!replaced) return;
    if (form.substitute === newcomer) {
      const { grade, school, division_id } = replaced;
      const body = {
        id: newId,
        name: form.name,
        grade,
        school,
        division_id,
        status: "reserve" as const,
        if_new: !alike,
      };
      await change(api.post("/tournaments/{id}/players", { path, query: roomQuery([]), body })).catch(
        (error: unknown) => {
          const ids = likeChildrenIn(error);
          if (ids) setAsked({ name: form.name, ids });
          throw ids ? new Error("") : error;
        },
      );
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
      {alike && (
        <>
          <Notice tone="warn">
            Is this child on the roster already? If the substitute is another child, put them in again.
          </Notice>
          <LikeChildren
            ids={alike}
            action={(child) =>
              spare.includes(child) && (
                <Button onClick={() => field("substitute").onValue(child.id)}>Yes, this child</Button>
              )
            }
          />
        </>
      )}
    </FormDialog>
  );
}
