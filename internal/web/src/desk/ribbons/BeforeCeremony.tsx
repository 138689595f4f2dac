import type { Schema } from "../../shared/api/types";
import { upTo } from "../../shared/lists";
import { Card } from "../../shared/page/blocks";
import { Rosette } from "../../shared/results/Rosette";
import { number, ordinal } from "../../shared/words";
import { isPlaying, useDay } from "../day/day";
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
  const schoolAwards = known
    ? standings.schools.filter(({ award }) => award).length
    : (tournament.school_awards.places ?? 0);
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
        {schoolAwards > 0 && (
          <li>
            <Rosette /> School awards <b>× {number(schoolAwards)}</b>
          </li>
        )}
      </ul>
      {places.length === 0 && !tournament.participant_ribbons && <p>None. You can choose ribbons in Settings.</p>}
    </Card>
  );
}
