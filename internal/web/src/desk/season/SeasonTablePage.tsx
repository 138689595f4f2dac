import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { Loaded, useLoad } from "../../shared/data/load";
import { Download } from "../../shared/forms/Download";
import { Tabs } from "../../shared/forms/inputs";
import { href } from "../../shared/fragment";
import { Card, Heading } from "../../shared/page/blocks";
import { printPage } from "../../shared/printPage";
import { browserStore, useStored } from "../../shared/storage";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { Empty } from "../../shared/ui/Notice";
import { wholeName } from "../../shared/words";
import { useDay } from "../day/day";
import { Next, To } from "../day/links";
import { SendWinners } from "../winners/SendWinners";

/** Points a game, to one decimal. */
export const meanInFigures = (mean: number | null) => (mean === null ? "–" : mean.toFixed(1));

export function SeasonTablePage() {
  const { path, tournament, rosterKey } = useDay();
  const [by, setBy] = useStored<"mean" | "total">(browserStore, `contig.desk.season.${path.id}.by`, "mean");
  const table = useLoad(
    [...rosterKey, "table", by],
    () => api.get("/seasons/{id}/standings", { path, query: { by } }),
    {
      keepLast: true,
      onReturn: true,
    },
  );
  return (
    <>
      <div class="screen-only">
        <Heading
          title="Season table"
          about="Every finished game, from paper or a tablet. A missed week is no game, so it does not lower the mean."
        >
          <To page="journals" class="button">
            <Icon name="sheet" /> Journals
          </To>
          <Next page="winners">Send our winners on</Next>
        </Heading>
      </div>
      <p class="season-on-paper">
        <bdi>{tournament.name}</bdi>: the season table, by {by}
      </p>
      <Loaded load={table} wait="Adding up the games…">
        {({ divisions }) =>
          divisions.some(({ rows }) => rows.some(({ games }) => games > 0)) ? (
            <>
              <div class="spread screen-only">
                <Tabs
                  label="Order"
                  value={by}
                  onValue={setBy}
                  options={[
                    ["mean", "By mean"],
                    ["total", "By total"],
                  ]}
                />
                <div class="row tight">
                  <Button size="small" icon="print" onClick={printPage}>
                    Print
                  </Button>
                  <Download
                    api={api}
                    route="/seasons/{id}/standings"
                    path={path}
                    query={{ by }}
                    name={`${tournament.name} season table`}
                    what="the season table"
                  />
                </div>
              </div>
              {divisions.map((division) => (
                <DivisionTable key={division.name} division={division} />
              ))}
            </>
          ) : (
            <div class="card">
              <Empty icon="sheet" title="No games yet">
                <p>Each game appears here as soon as it has its totals.</p>
                <Next page="days">Start a practice</Next>
              </Empty>
            </div>
          )
        }
      </Loaded>
    </>
  );
}

function DivisionTable({ division }: { division: Schema<"SeasonDivision"> }) {
  const { path } = useDay();
  return (
    <Card title={<bdi>{division.name}</bdi>} class="season-division">
      <table class="table">
        <thead>
          <tr>
            <th>Place</th>
            <th>Name</th>
            <th class="figure">Games</th>
            <th class="figure">Total</th>
            <th class="figure">Mean</th>
          </tr>
        </thead>
        <tbody>
          {division.rows.map(({ child_id, name, namesake, place, games, total, mean }) => (
            <tr key={child_id}>
              <td>{place ?? "–"}</td>
              <th scope="row">
                <a class="name-link" href={href({ tournament: path.id, page: "journals", child: child_id })}>
                  <bdi>{wholeName({ name, namesake })}</bdi>
                </a>
              </th>
              <td class="figure">{games}</td>
              <td class="figure">{total}</td>
              <td class="figure">{meanInFigures(mean)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}

export function SeasonWinnersPage() {
  const { tournament, rosterKey } = useDay();
  return (
    <>
      <Heading
        title="Send our winners on"
        about="The best of the season table, to a regional that someone else runs."
      />
      <SendWinners season source={{ ...tournament, key: rosterKey }} />
    </>
  );
}
