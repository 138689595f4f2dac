import type { VNode } from "preact";
import { inPages } from "../shared/lists";
import { roundName } from "../shared/rooms";
import { Fit } from "../shared/ui/Fit";
import { childCount, dotted } from "../shared/words";
import type { Choice, Day } from "./day";
import { everyItinerary, type Itinerary } from "./itineraries";
import { Foot, Head, Page, rowsPerList } from "./Page";

function remark({ status, table }: Itinerary): string {
  return dotted(
    status === "reserve" && "Reserve",
    status === "absent" && "Absent",
    Boolean(table) && `Keeps table ${table}`,
  );
}

/** It lists reserves and absent children too, since they may come to the door. */
export function checkInList(day: Day, { order }: Choice): VNode[] {
  const { tournament } = day;
  const children = everyItinerary(day, order).filter(({ status, erased }) => status !== "withdrawn" && !erased);
  const schools = children.some(({ school }) => school);
  const rooms = children.some(({ room }) => room);
  const seated = day.rounds.length > 0;
  const about = dotted(childCount(children.length), Boolean(tournament.round_times[0]) && roundName(tournament, 1));
  const pages = inPages(children, rowsPerList);
  return pages.map((rows, i) => (
    <Page key={rows[0]?.id}>
      <Head tournament={tournament} title="Check-in list" about={about} />
      <table class="list">
        <thead>
          <tr>
            <th style={{ width: "12mm" }}>Here</th>
            <th>Name</th>
            {schools && <th style={{ width: "36mm" }}>School</th>}
            <th style={{ width: "25mm" }}>Division</th>
            {rooms && <th style={{ width: "25mm" }}>Room</th>}
            {seated && <th class="list-number">First table</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map((child) => (
            <tr key={child.id}>
              <td>
                <span class="tick">{child.status === "checked_in" && "✓"}</span>
              </td>
              <th scope="row">
                <Fit>
                  <bdi>{child.name}</bdi> <i class="list-remark">{remark(child)}</i>
                </Fit>
              </th>
              {[...(schools ? [child.school] : []), child.division, ...(rooms ? [child.room] : [])].map(
                (text, column) => (
                  <td key={column} class="list-small">
                    <Fit>{text}</Fit>
                  </td>
                ),
              )}
              {seated && <td class="list-number list-strong">{child.stops.find(({ game }) => game)?.table ?? "–"}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <Foot page={i + 1} of={pages.length}>
        Tick each child who comes. Send a child who is not listed to the desk.
      </Foot>
    </Page>
  ));
}
