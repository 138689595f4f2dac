import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import { Loaded } from "../../shared/data/load";
import { usePages } from "../../shared/data/usePages";
import { ActionButton, FormDialog, Opens } from "../../shared/forms/actions";
import { useFields } from "../../shared/forms/inputs";
import { go, href } from "../../shared/fragment";
import { Card } from "../../shared/page/blocks";
import { Line, Listing } from "../../shared/practice/Listing";
import { TextField } from "../../shared/ui/Field";
import { uuid } from "../../shared/uuid";
import { childCount, count, dotted } from "../../shared/words";

/** The organizer's seasons, and the way to a new one. */
export function Seasons() {
  const seasons = usePages(["seasons"], (cursor) => api.get("/seasons", { query: { cursor, limit: cursor ? 30 : 5 } }));
  return (
    <Card
      top
      title="Seasons"
      icon="dice"
      about="For a club that meets every week: tick who came, get partners, and see the games add up."
    >
      <Loaded load={seasons} wait="Loading your seasons…">
        {({ items }) =>
          items.length > 0 && (
            <Listing>
              {items.map(({ id, name, child_count, day_count }) => (
                <Line
                  key={id}
                  href={href({ tournament: id })}
                  name={name}
                  detail={dotted(childCount(child_count), count(day_count, "practice"))}
                />
              ))}
            </Listing>
          )
        }
      </Loaded>
      <div class="row">
        <Opens icon="plus" dialog={(close) => <NewSeason onClose={close} />}>
          New season
        </Opens>
        {seasons.more && <ActionButton work={seasons.more}>Show older seasons</ActionButton>}
      </div>
    </Card>
  );
}

function NewSeason({ onClose }: { onClose(): void }) {
  const [form, field] = useFields({ name: "", school: "" });
  const [id] = useState(uuid);
  async function create() {
    await api.post("/seasons", { body: { id, ...form } });
    go({ tournament: id, page: "roster" });
  }
  return (
    <FormDialog title="New season" submit="Make the season" work={create} onClose={onClose}>
      <TextField label="Name" placeholder="Tuesday Math Club" maxLength={100} autofocus required {...field("name")} />
      <TextField label="School or co-op" hint="Optional." maxLength={100} {...field("school")} />
    </FormDialog>
  );
}
