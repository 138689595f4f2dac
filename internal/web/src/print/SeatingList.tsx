import type { VNode } from "preact";
import { inEvenPages, inPages } from "../shared/lists";
import { roundTime } from "../shared/rooms";
import { Fit } from "../shared/ui/Fit";
import { dotted, isolated, listed } from "../shared/words";
import { type Choice, chosenRounds, type Day, type Order, type Tournament } from "./day";
import { type Itinerary, itineraries } from "./itineraries";
import { Foot, Head, Page, rowsPerList } from "./Page";

const roundsPerPage = 6;
const roundsBesideRooms = 5;

function roomsIn({ stops }: Itinerary, rounds: number[]): string {
  return listed([...new Set(rounds.flatMap((round) => stops[round - 1]?.game?.room || []))].map(isolated));
}

/** A list of one round has room for the partners too. */
function List({ tournament, rows, rounds }: { tournament: Tournament; rows: Itinerary[]; rounds: number[] }) {
  const only = rounds.length === 1 ? rounds[0] : undefined;
  const rooms = tournament.rooms.length > 0;
  return (
    <table class="list">
      <thead>
        <tr>
          <th>Name</th>
          <th style={{ width: rooms ? "24mm" : "30mm" }}>Division</th>
          {rooms && <th style={{ width: "24mm" }}>Room</th>}
          {rounds.map((round) => (
            <th key={round} class="list-number">
              {only ? "Table" : `Round ${round}`} {!only && <small>{roundTime(tournament, round)}</small>}
            </th>
          ))}
          {only && <th>Playing with</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((child) => (
          <tr key={child.id}>
            <th scope="row">
              <Fit>{child.name}</Fit>
            </th>
            <td class="list-small">
              <Fit>{child.division}</Fit>
            </td>
            {rooms && (
              <td class="list-small">
                <Fit>{roomsIn(child, rounds)}</Fit>
              </td>
            )}
            {rounds.map((round) => (
              <td key={round} class="list-number list-strong">
                {child.stops[round - 1]?.table}
              </td>
            ))}
            {only && (
              <td class="list-small">
                <Fit>{child.stops[only - 1]?.partners}</Fit>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Each school, room or division begins a page, to hand to its teacher or pin on its door. */
function parts(day: Day, order: Order): { heading: string; rows: Itinerary[] }[] {
  const groups = new Map<string, Itinerary[]>();
  for (const child of itineraries(day, order)) {
    const heading = order === "name" ? "" : child[order];
    if (!groups.get(heading)?.push(child)) groups.set(heading, [child]);
  }
  return [...groups].flatMap(([heading, children]) =>
    inPages(children, rowsPerList).map((rows) => ({ heading, rows })),
  );
}

export function seatingList(day: Day, choice: Choice): VNode[] {
  const { tournament } = day;
  const numbers = chosenRounds(day, choice).map((round) => round.number);
  const children = parts(day, choice.order);
  const pages = inEvenPages(numbers, tournament.rooms.length > 0 ? roundsBesideRooms : roundsPerPage).flatMap(
    (rounds) => children.map((part) => ({ rounds, ...part })),
  );
  return pages.map(({ rounds, heading, rows }, i) => {
    const only = rounds.length === 1 ? rounds[0] : undefined;
    return (
      <Page key={`${rounds[0]} ${rows[0]?.id}`}>
        <Head
          tournament={tournament}
          title={only ? `Round ${only}: find your table` : "Find your table"}
          about={dotted(heading, roundTime(tournament, only ?? 0))}
        />
        <List tournament={tournament} rows={rows} rounds={rounds} />
        <Foot page={i + 1} of={pages.length}>
          Each number is a table. If your name is missing, ask at the desk.
        </Foot>
      </Page>
    );
  });
}
