import type { Schema } from "../api/types";
import { Name } from "../ui/Name";
import { Badge } from "../ui/Notice";
import { ordinal } from "../words";

interface Props {
  school: string;
  /** The tournament and its date, and whether its results are final. */
  about: string;
  rows: Schema<"SchoolChild">[];
}

/** How one school's children did at the regional. On paper, each report starts a page. */
export function SchoolReport({ school, about, rows }: Props) {
  return (
    <section class="card stack school-report">
      <div>
        <h2>
          <bdi>{school}</bdi>
        </h2>
        <p class="soft">{about}</p>
      </div>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">Child</th>
            <th scope="col" class="wide-only">
              Rounds
            </th>
            <th scope="col" class="figure">
              Total
            </th>
            <th scope="col" class="figure">
              Place
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((child) => (
            <tr key={child.player_id}>
              <td>
                <Name of={child} />
                <p class="soft small">{[child.division, ...child.notes].join(" · ")}</p>
              </td>
              <td class="wide-only unbroken">{child.round_scores.map((score) => score ?? "–").join(" · ")}</td>
              <td class="figure">
                <b>{child.total}</b>
              </td>
              <td class="figure">
                <Place child={child} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Place({ child: { place, ribbon } }: { child: Schema<"SchoolChild"> }) {
  if (place === null) return <>–</>;
  if (!ribbon || ribbon === "participant") return <>{ordinal(place)}</>;
  return (
    <Badge tone="warn" icon="ribbon">
      {ordinal(place)}, ribbon
    </Badge>
  );
}
