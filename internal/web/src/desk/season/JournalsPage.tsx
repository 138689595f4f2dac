import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { Loaded, useLoad } from "../../shared/data/load";
import { Download } from "../../shared/forms/Download";
import { href, useFragment } from "../../shared/fragment";
import { byName } from "../../shared/lists";
import { Card, Heading } from "../../shared/page/blocks";
import { printPage } from "../../shared/printPage";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { Empty } from "../../shared/ui/Notice";
import { count, dotted, listed, longDate, names, wholeName } from "../../shared/words";
import { useDay } from "../day/day";
import { To } from "../day/links";
import { meanInFigures } from "./SeasonTablePage";

/** One child's games with their dates, opponents and scores, or every child's. Each is printed on a page of its own. */
export function JournalsPage() {
  const { path, tournament, rosterKey } = useDay();
  const child = useFragment().get("child");
  const load = useLoad([...rosterKey, "journals"], () => api.get("/seasons/{id}/journals", { path }), {
    onReturn: true,
  });
  const shown = load.data?.items.filter(({ child_id, games }) => (child ? child_id === child : games.length > 0)) ?? [];
  return (
    <>
      <div class="screen-only">
        <Heading title={child ? "Journal" : "Journals"} about="Each game's date, opponent and both scores, added up.">
          <To page="table" class="button">
            <Icon name="back" /> Back to the table
          </To>
          {child ? (
            <a class="button" href={href({ child })}>
              Coach's report
            </a>
          ) : (
            <Download
              api={api}
              route="/seasons/{id}/journals"
              path={path}
              name={`${tournament.name} journals`}
              what="the journals"
            />
          )}
          <Button kind="primary" icon="print" disabled={shown.length === 0} onClick={printPage}>
            Print
          </Button>
        </Heading>
      </div>
      <Loaded load={load} wait="Finding the games…">
        {() =>
          shown.length > 0 ? (
            shown.sort(byName).map((journal) => <Journal key={journal.child_id} journal={journal} />)
          ) : (
            <Empty icon="sheet" title="No games yet">
              <p>Each game appears here as soon as it has its totals.</p>
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}

function Journal({ journal: { name, namesake, games } }: { journal: Schema<"Journal"> }) {
  const season = useDay().tournament.name;
  const totalOf = (first: number) => games.slice(0, first).reduce((sum, { score }) => sum + score, 0);
  const total = totalOf(games.length);
  const mean = games.length > 0 && `mean ${meanInFigures(total / games.length)}`;
  return (
    <Card
      title={<bdi>{wholeName({ name, namesake })}</bdi>}
      about={dotted(season, count(games.length, "game"), `total ${total}`, mean)}
      class="journal"
    >
      {games.length > 0 && (
        <table class="table">
          <thead>
            <tr>
              <th>Date</th>
              <th>Opponent</th>
              <th class="figure">Score</th>
              <th class="figure">Opponent's</th>
              <th class="figure wide-only">Added up</th>
            </tr>
          </thead>
          <tbody>
            {games.map(({ game_id, tournament_id, date, opponents, score }, i) => (
              <tr key={game_id}>
                <th scope="row">
                  <a class="name-link" href={href({ tournament: tournament_id, page: "play" })}>
                    {longDate(date)}
                  </a>
                </th>
                <td>{names(opponents) || "Nobody"}</td>
                <td class="figure">
                  <b>{score}</b>
                </td>
                <td class="figure">{listed(opponents.map((other) => other.score))}</td>
                <td class="figure wide-only">{totalOf(i + 1)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Card>
  );
}
