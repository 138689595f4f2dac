import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import { useLoad } from "../../shared/data/load";
import { SaveForm } from "../../shared/forms/actions";
import { type Option, Select } from "../../shared/forms/inputs";
import { href } from "../../shared/fragment";
import { Card } from "../../shared/page/blocks";
import { useDay } from "../day/day";

/** The organizer's seasons to choose from. It is empty until they have loaded. */
export function useSeasonOptions(): Option[] {
  const seasons = useLoad(["season options"], () => api.get("/seasons", { query: { limit: 200 } }));
  return seasons.data?.items.map(({ id, name }) => [id, name] as const) ?? [];
}

/** Puts a tournament in a season, or takes it out. An organizer with no seasons sees nothing. */
export function SeasonChoice() {
  const { path, tournament, change } = useDay();
  const options = useSeasonOptions();
  const [chosen, choose] = useState<string>();
  const now = tournament.season_id ?? "";
  const ours = options.some(([id]) => id === now);
  if (options.length === 0 || (now && !ours)) return null;
  const save = () => change(api.patch("/tournaments/{id}", { path, body: { season_id: (chosen ?? now) || null } }));
  return (
    <Card title="Season" icon="dice" about="Its children join the season, and its games count in the season table.">
      <SaveForm submit="Save the season" work={save}>
        <Select label="Part of" options={[["", "No season"], ...options]} value={chosen ?? now} onValue={choose} />
      </SaveForm>
      {now && <a href={href({ tournament: now, page: "table" })}>See the season table</a>}
    </Card>
  );
}
