import { Icon } from "../ui/Icon";
import { Name } from "../ui/Name";
import { levelOf, ordinal } from "../words";
import { byDivision, type Qualifier, Status } from "./labels";

/** Children's results. Across schools, each row names its school and says whether its total was verified. */
export function ChildTable({ rows, caption, across }: { rows: Qualifier[]; caption: string; across?: boolean }) {
  return (
    <table class="table children">
      <caption class={across ? "visually-hidden" : undefined}>{caption}</caption>
      <thead>
        <tr>
          <th scope="col">Child</th>
          <th scope="col" class="figure children-total">
            Total
          </th>
          <th scope="col" class="figure children-status">
            Status
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((child) => (
          <tr key={child.id}>
            <td>
              <Name of={child} />{" "}
              <span class="soft small children-from">
                {child.school_place > 0 ? `${ordinal(child.school_place)} at ` : `${levelOf(child)} at `}
                {across ? <bdi>{child.school}</bdi> : "school"}
              </span>
              {child.note && (
                <p class="small children-note">
                  <Icon name="info" /> {child.note}
                </p>
              )}
            </td>
            <td class="figure">
              <b>{child.total ?? "–"}</b>
              {child.total !== null && (
                <p class={child.verified ? "small saved" : "small soft"}>{child.verified ? "verified" : "reported"}</p>
              )}
            </td>
            <td class="figure">
              <Status child={child} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One school's children, a table for each division. */
export function SchoolTables({ results }: { results: Qualifier[] }) {
  return (
    <>
      {byDivision(results).map(([division, rows]) => (
        <ChildTable key={division} rows={rows} caption={division || "In no division of the regional"} />
      ))}
    </>
  );
}
