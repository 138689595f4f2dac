import { useState } from "preact/hooks";
import { api } from "../../../shared/api/session";
import { ActionButton, FormDialog, Opens } from "../../../shared/forms/actions";
import { Radios, Select } from "../../../shared/forms/inputs";
import { Card } from "../../../shared/page/blocks";
import { Name } from "../../../shared/ui/Name";
import { Paged } from "../../../shared/ui/Paged";
import { childCount } from "../../../shared/words";
import { useTicks } from "../../day/notes";
import { type School, useRegion } from "../region";

/** Offers to merge schools whose names are alike. A tick marks each pair that is not one. */
export function Lookalikes() {
  const { schools, overview } = useRegion();
  const apart = useTicks("apart");
  const pairs = overview.lookalikes.flatMap(({ school_ids }) => {
    const [one, other] = school_ids.map((id) => schools.find((school) => school.id === id));
    const key = [...school_ids].sort().join();
    return one && other && !apart.has(key) ? [{ key, one, other }] : [];
  });
  if (pairs.length === 0) return null;
  return (
    <Card
      class="card-attention"
      icon="warning"
      title="Are these one school?"
      about="Until they are merged, each has a full quota."
    >
      <Paged items={pairs} size={5} what="pairs">
        {(page) => (
          <ul class="lines">
            {page.map(({ key, one, other }) => (
              <li key={key} class="spread">
                <p>
                  <Name of={one} /> and <Name of={other} />
                </p>
                <div class="row tight">
                  <Opens
                    size="small"
                    kind="sunny"
                    dialog={(close) => <Merge school={one} other={other} onClose={close} />}
                  >
                    Merge them
                  </Opens>
                  <ActionButton size="small" work={() => apart.set(key, true)}>
                    They are different
                  </ActionButton>
                </div>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Card>
  );
}

export function Merge({ school, other: given, onClose }: { school: School; other?: School; onClose(): void }) {
  const { schools, reported, change } = useRegion();
  const [otherId, setOtherId] = useState(given?.id ?? "");
  const [keep, setKeep] = useState<"this" | "other">("this");
  const other = schools.find(({ id }) => id === otherId);
  const about = ({ id }: School) => childCount(reported.get(id)?.results.length ?? 0);

  function merge() {
    const [into, id] = keep === "this" ? [school.id, otherId] : [otherId, school.id];
    return change(api.post("/schools/{id}/merge", { path: { id }, body: { into } }));
  }

  return (
    <FormDialog title="Merge two schools" submit="Merge" disabled={!other} work={merge} onClose={onClose}>
      {!given && (
        <Select
          label="The other school"
          options={[
            ["", "Choose a school"],
            ...schools.filter(({ id }) => id !== school.id).map(({ id, name }) => [id, name] as const),
          ]}
          value={otherId}
          onValue={setOtherId}
        />
      )}
      {other && (
        <Radios
          label="Keep the name, quota and link of"
          options={[
            ["this", school.name, about(school)],
            ["other", other.name, about(other)],
          ]}
          value={keep}
          onValue={setKeep}
        />
      )}
      <p>
        The school will have the children of both. Where both list a child, the later results count. The other link
        stops working, and a merge cannot be undone.
      </p>
    </FormDialog>
  );
}
