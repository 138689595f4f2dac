import { useState } from "preact/hooks";
import { api } from "../../../shared/api/session";
import type { Schema } from "../../../shared/api/types";
import { Loaded, useLoad } from "../../../shared/data/load";
import { Download } from "../../../shared/forms/Download";
import { Search } from "../../../shared/forms/inputs";
import { fragmentWith, useFragment } from "../../../shared/fragment";
import { matcher } from "../../../shared/lists";
import { Heading } from "../../../shared/page/blocks";
import { printPage } from "../../../shared/printPage";
import { schoolRuleWords } from "../../../shared/results/schools";
import { SchoolReport } from "../../../shared/schools/SchoolReport";
import { Button } from "../../../shared/ui/Button";
import { Icon } from "../../../shared/ui/Icon";
import { Empty } from "../../../shared/ui/Notice";
import { Paged } from "../../../shared/ui/Paged";
import { dotted, longDate, ordinal, points } from "../../../shared/words";
import { Next, To } from "../../day/links";
import { useRegion } from "../region";

type Standings = Schema<"SchoolStandings">;

const route = "/tournaments/{id}/school-standings";
/** Stands in the address for every school. No school has this name, since a name is never blank. */
const everySchool = " ";

export function StandingsStep() {
  const { path, playKey } = useRegion();
  const school = useFragment().get("school") ?? undefined;
  const load = useLoad([...playKey, "schools"], () => api.get(route, { path }));
  return (
    <Loaded load={load} wait="Adding up the schools…">
      {(standings) => {
        if (standings.schools.length > 0) {
          return school ? <Reports standings={standings} school={school} /> : <Ranking standings={standings} />;
        }
        return (
          <div class="card">
            <Empty icon="ribbon" title="No standings yet">
              <p>Schools are ranked here once their children are enrolled and have played.</p>
              <Next page="qualifiers">See the qualifiers</Next>
            </Empty>
          </div>
        );
      }}
    </Loaded>
  );
}

function Ranking({ standings }: { standings: Standings }) {
  const { path, tournament } = useRegion();
  const [search, setSearch] = useState("");
  const rule = tournament.school_awards;
  const rankedBy = rule.by === "none" ? "their children's average, since quotas differ" : schoolRuleWords(rule);
  const matches = matcher(search);
  const shown = standings.schools.filter(({ name }) => matches(name));
  return (
    <>
      <Heading title="Standings by school" about={`${standings.note} Schools are ranked by ${rankedBy}.`}>
        <To class="button" page="ribbons">
          Standings by child
        </To>
        <a class="button button-primary" href={fragmentWith({ school: everySchool })}>
          Every school's report
          <Icon name="next" />
        </a>
      </Heading>
      <div class="card stack">
        <div class="spread">
          <Search label="Find a school" value={search} onValue={setSearch} />
          <Download api={api} route={route} path={path} name={`Schools at ${tournament.name}`} what="the standings" />
        </div>
        {shown.length === 0 ? (
          <p class="soft">No school matches. Try fewer letters.</p>
        ) : (
          <Paged items={shown} size={50} what="schools" filter={search}>
            {(page) => <RankingTable schools={page} />}
          </Paged>
        )}
      </div>
    </>
  );
}

function RankingTable({ schools }: { schools: Standings["schools"] }) {
  const rule = useRegion().tournament.school_awards;
  return (
    <table class="table ranking">
      <thead>
        <tr>
          <th scope="col">Place</th>
          <th scope="col">School</th>
          <th scope="col" class="figure wide-only">
            Played
          </th>
          <th scope="col" class="figure wide-only">
            Total
          </th>
          <th scope="col" class="figure">
            Average
          </th>
          <th scope="col" class="figure">
            Ribbons
          </th>
        </tr>
      </thead>
      <tbody>
        {schools.map(({ name, place, played, total, mean, ribbons, award }) => (
          <tr key={name}>
            <td>{place === null ? "–" : ordinal(place)}</td>
            <th scope="row">
              <a href={fragmentWith({ school: name })}>
                <bdi>{name}</bdi>
              </a>
              {award && (
                <p class="soft small">
                  {dotted(award.award && "School award", rule.by === "best" && points(award.score), ...award.notes)}
                </p>
              )}
            </th>
            <td class="figure wide-only">{played}</td>
            <td class="figure wide-only">{total}</td>
            <td class="figure">
              <b>{played > 0 ? mean.toFixed(1) : "–"}</b>
            </td>
            <td class="figure">{ribbons}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Reports({ standings, school }: { standings: Standings; school: string }) {
  const { path, tournament } = useRegion();
  const { name, date } = tournament;
  const all = school === everySchool;
  const about = dotted(name, longDate(date), standings.note);
  return (
    <>
      <div class="spread screen-only">
        <To class="button" page="standings">
          <Icon name="back" />
          Back to the standings
        </To>
        <div class="row">
          {!all && (
            <Download
              api={api}
              route={route}
              path={path}
              query={{ school }}
              name={`${school} at ${name}`}
              what="this report"
            />
          )}
          <Button kind="primary" icon="print" onClick={printPage}>
            {all ? "Print, a page a school" : "Print"}
          </Button>
        </div>
      </div>
      {standings.schools
        .filter((one) => all || one.name === school)
        .map((one) => (
          <SchoolReport key={one.name} school={one.name} about={about} rows={one.children} />
        ))}
    </>
  );
}
