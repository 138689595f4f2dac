import type { Schema } from "../../shared/api/types";
import { toggled } from "../../shared/forms/inputs";
import { upTo } from "../../shared/lists";
import { Card } from "../../shared/page/blocks";
import { Rosette } from "../../shared/results/Rosette";
import { browserStore, useStored } from "../../shared/storage";
import { Button } from "../../shared/ui/Button";
import { Check } from "../../shared/ui/Field";
import { Paged } from "../../shared/ui/Paged";
import { isolated, number, ordinal } from "../../shared/words";
import { isPlaying, type Sheet, useDay } from "../day/day";
import { hasPlaceRibbon } from "./Divisions";

type Standings = Schema<"Standings">;

/** Once every game is in this counts the ribbons won. Until then it counts one for each place in each division. */
export function RibbonCount({ standings }: { standings: Standings }) {
  const { tournament, players } = useDay();
  const known = standings.final || (tournament.rounds_seated > 0 && standings.open_games.length === 0);
  const rows = standings.divisions.flatMap((division) => division.rows);
  const playing = players.filter((child) => isPlaying(child) && !child.guest);
  const sizes = standings.divisions.map(({ id, places }) =>
    Math.min(places, playing.filter((child) => child.division_id === id).length),
  );
  const places = upTo(Math.max(0, ...standings.divisions.map((division) => division.places))).map((place) => ({
    place,
    ribbons: known
      ? rows.filter((row) => row.place === place && hasPlaceRibbon(row)).length
      : sizes.filter((size) => size >= place).length,
  }));
  const others = known
    ? rows.filter(({ ribbon }) => ribbon === "participant").length
    : playing.length - places.reduce((sum, { ribbons }) => sum + ribbons, 0);
  return (
    <Card title="Ribbons to bring" about={known ? undefined : "Bring a few spares, since tied children each get one."}>
      <ul class="lines ribbon-count">
        {places.map(({ place, ribbons }) => (
          <li key={place}>
            <Rosette place={place} /> {ordinal(place)} place <b>× {number(ribbons)}</b>
          </li>
        ))}
        {tournament.participant_ribbons && (
          <li>
            <Rosette /> Taking part <b>× {number(others)}</b>
          </li>
        )}
      </ul>
      {places.length === 0 && !tournament.participant_ribbons && <p>None. You can choose ribbons in Settings.</p>}
    </Card>
  );
}

/** A slip on paper can move a ribbon, so these are the winners' sheets, and those of the first child to miss out. */
function leadersSheets({ divisions }: Standings, sheet: ReadonlyMap<string, Sheet>): Sheet[] {
  const leaders = divisions.flatMap(({ rows }) => {
    const nextPlace = rows.find((row) => !hasPlaceRibbon(row))?.place;
    return rows.filter((row) => hasPlaceRibbon(row) || (row.place !== null && row.place === nextPlace));
  });
  return [...new Set(leaders.flatMap((row) => row.game_ids))]
    .flatMap((id) => sheet.get(id ?? "") ?? [])
    .filter(({ paper }) => paper)
    .sort((a, b) => a.number - b.number);
}

export function Recount({ standings }: { standings: Standings }) {
  const { path, sheet, openGame } = useDay();
  const [ticks, setTicks] = useStored<string[]>(browserStore, `contig.desk.recounted.${path.id}`, []);
  const sheets = leadersSheets(standings, sheet);
  if (sheets.length === 0) return null;
  const tick = ({ number, version }: Sheet) => `${number}:${version}`;
  const done = sheets.filter((one) => ticks.includes(tick(one))).length;
  return (
    <Card
      title="Sheets to recount"
      about={`Add up the leaders' paper sheets once more. ${done} of ${sheets.length} done.`}
    >
      <Paged items={sheets} size={8} what="sheets">
        {(page) => (
          <ul class="lines recount">
            {page.map((one) => (
              <li key={one.number}>
                <Check
                  label={`Sheet ${one.number}`}
                  hint={one.seats.map(({ name }, i) => `${isolated(name)} ${one.totals[i]}`).join(", ")}
                  checked={ticks.includes(tick(one))}
                  onChecked={(checked) => setTicks(toggled(ticks, tick(one), checked))}
                />
                <Button
                  kind="quiet"
                  size="small"
                  icon="edit"
                  aria-label={`Open sheet ${one.number}`}
                  onClick={() => openGame(one.game_id)}
                />
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Card>
  );
}
