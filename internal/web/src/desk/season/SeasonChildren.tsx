import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import { Loaded, useLoad } from "../../shared/data/load";
import { FormDialog, Opens } from "../../shared/forms/actions";
import { Select } from "../../shared/forms/inputs";
import { Card } from "../../shared/page/blocks";
import { Check } from "../../shared/ui/Field";
import { Notice } from "../../shared/ui/Notice";
import { childCount, dotted, longDate } from "../../shared/words";
import { useDay } from "../day/day";
import { RosterStep } from "../roster/RosterStep";

/** A season's roster, which can also take its children from a tournament. */
export function SeasonChildren() {
  const [report, setReport] = useState<string>();
  return (
    <>
      <RosterStep />
      <Card title="From a tournament" icon="ribbon" about="Children who have played in one need no typing again.">
        <div class="row">
          <Opens icon="plus" dialog={(close) => <FromTournament onDone={setReport} onClose={close} />}>
            Take a tournament's children
          </Opens>
        </div>
        {report && <Notice tone="good">{report}</Notice>}
      </Card>
    </>
  );
}

function FromTournament({ onDone, onClose }: { onDone(report: string): void; onClose(): void }) {
  const { path, players, change } = useDay();
  const list = useLoad(["tournaments", "to take from"], () =>
    api.get("/tournaments", { query: { without_days: true, limit: 200 } }),
  );
  const [id, choose] = useState("");
  const [joins, setJoins] = useState(false);

  async function take() {
    const from = { id };
    if (joins) {
      await change(api.patch("/tournaments/{id}", { path: from, body: { season_id: path.id } }));
    } else {
      const { items } = await api.get("/tournaments/{id}/players", { path: from });
      const child_ids = items.filter(({ erased }) => !erased).map(({ child_id }) => child_id);
      if (child_ids.length > 0)
        await change(api.post("/tournaments/{id}/players/known", { path, body: { child_ids } }));
    }
    const added = (await api.get("/tournaments/{id}", { path })).player_count - players.length;
    onDone(added > 0 ? `Added ${childCount(added)}.` : "The season has all of those children already.");
  }

  return (
    <FormDialog title="Take a tournament's children" submit="Add them" disabled={!id} work={take} onClose={onClose}>
      <Loaded load={list} wait="Loading your tournaments…">
        {({ items }) => {
          const choices = items.filter(({ player_count }) => player_count > 0);
          if (choices.length === 0) return <p>None of your tournaments has any children yet.</p>;
          return (
            <>
              <Select
                label="Tournament"
                hint="A child who is in the season already is not added twice."
                options={[
                  ["", "Choose one"],
                  ...choices.map(
                    (one) => [one.id, dotted(one.name, longDate(one.date), childCount(one.player_count))] as const,
                  ),
                ]}
                value={id}
                onValue={(chosen) => {
                  choose(chosen);
                  setJoins(false);
                }}
              />
              {choices.some((one) => one.id === id && !one.season_id) && (
                <Check label="Count its games in the season table too" checked={joins} onChecked={setJoins} />
              )}
            </>
          );
        }}
      </Loaded>
    </FormDialog>
  );
}
