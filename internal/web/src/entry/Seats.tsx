import type { Schema } from "../shared/api/types";
import { Card } from "../shared/page/blocks";
import { roundName } from "../shared/rooms";
import { Name } from "../shared/ui/Name";
import { dotted } from "../shared/words";
import type { Entry } from "./way";

function placeWords({ table, room, bye }: Schema<"RoundPlace">): string {
  if (table) return dotted(`Table ${table}`, room);
  return bye ? "Sits this round out" : "No table";
}

/** The school's own children's rooms and tables, once there is a seating. */
export function Seats({ entry }: { entry: Entry }) {
  if (!entry.seats.some(({ rounds }) => rounds.length > 0)) return null;
  return (
    <Card
      top
      icon="people"
      title="Where your children sit"
      about="Tables can change until a round starts, so look again on the day."
    >
      <ul class="lines">
        {entry.seats.map((child) => (
          <li key={child.player_id}>
            <Name of={child} /> <span class="soft small">{child.division}</span>
            {child.rounds.map((place) => (
              <p key={place.round} class="seat-round">
                <span class="soft">{roundName(entry, place.round)}</span> <b>{placeWords(place)}</b>
              </p>
            ))}
          </li>
        ))}
      </ul>
    </Card>
  );
}
