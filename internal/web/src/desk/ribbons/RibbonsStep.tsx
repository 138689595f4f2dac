import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { Loaded, useLoad } from "../../shared/data/load";
import { Confirm } from "../../shared/forms/actions";
import { Card, Heading } from "../../shared/page/blocks";
import { Empty, Notice } from "../../shared/ui/Notice";
import { count } from "../../shared/words";
import { useDay } from "../day/day";
import { Next, To } from "../day/links";
import { PrintLink, ProjectorLink } from "../print/PrintLink";
import { RecountList } from "../recount/RecountList";
import { ResultsPage } from "../sharing/ResultsPage";
import { RibbonCount } from "./BeforeCeremony";
import { Divisions } from "./Divisions";
import { HoldResults } from "./HoldResults";
import { SchoolAwardsChoice, SchoolRanking } from "./SchoolAwards";
import { Ties, useTies } from "./Ties";
import "./ribbons.css";

type Standings = Schema<"Standings">;

export function RibbonsStep() {
  const { path, players, playKey } = useDay();
  const standings = useLoad([...playKey, "standings"], async () => {
    const [live, { items: playoffs }] = await Promise.all([
      api.get("/tournaments/{id}/standings", { path, query: { live: true } }),
      api.get("/tournaments/{id}/playoffs", { path }),
    ]);
    // Once every game is in, ties are settled and the tournament is finished here, which takes the real scores.
    const deciding = !live.final && live.open_games.length === 0;
    return { now: deciding ? await api.get("/tournaments/{id}/standings", { path }) : live, playoffs };
  });
  if (players.length === 0) {
    return (
      <Empty icon="ribbon" title="No standings yet">
        <p>Add the children, and their places appear here as they play.</p>
        <Next page="roster">Go to the roster</Next>
      </Empty>
    );
  }
  return (
    <Loaded load={standings} wait="Adding up the scores…">
      {({ now, playoffs }) => <Ribbons standings={now} playoffs={playoffs} />}
    </Loaded>
  );
}

function Ribbons({ standings, playoffs }: { standings: Standings; playoffs: Schema<"Playoff">[] }) {
  const { path, tournament, players, change } = useDay();
  const severalSchools = new Set(players.flatMap(({ school }) => school || [])).size > 1;
  const ties = useTies(standings);
  const { final, open_games: open, open_conflicts: conflicts } = standings;
  const allIn = tournament.rounds_seated > 0 && open.length + conflicts === 0;
  const undecided = ties.all.filter((tie) => !ties.isShared(tie)).length;
  const undrawn = tournament.round_count - tournament.rounds_seated;
  const finishing = (
    <>
      <p>The scores are locked and the ribbons are final. You can reopen the tournament if a mistake turns up.</p>
      {undecided > 0 && <Notice tone="warn">{count(undecided, "tie")} for a ribbon will be shared.</Notice>}
      {undrawn > 0 && <Notice tone="warn">{count(undrawn, "round was", "rounds were")} never played.</Notice>}
    </>
  );
  return (
    <>
      <Heading title={final ? "Ribbons" : "Ribbons (provisional)"} about="Choose a total to see the games behind it.">
        {final ? (
          <>
            <ProjectorLink />
            <PrintLink what="script">Announcer's script</PrintLink>
            <PrintLink what="certificates" class="button-primary">
              Print the certificates
            </PrintLink>
          </>
        ) : (
          <>
            <PrintLink what="standings">Standings</PrintLink>
            <Confirm
              kind="primary"
              icon="flag"
              disabled={!allIn}
              question="Finish the tournament?"
              about={finishing}
              submit="Finish"
              work={() => change(api.post("/tournaments/{id}/finish", { path, body: {} }))}
            >
              Finish the tournament
            </Confirm>
          </>
        )}
      </Heading>
      {final ? (
        <Notice tone="good" icon="ribbon">
          <b>These results are final.</b> Time for the ceremony!
          {conflicts > 0 && (
            <>
              {" "}
              A tablet has sent entries since: <To page="play">look at them</To>.
            </>
          )}
        </Notice>
      ) : (
        <Notice tone={allIn ? "info" : "warn"}>
          {allIn && undrawn === 0 ? "Every game is in. Look over what is below, and then finish." : standings.note}{" "}
          {open.length + conflicts > 0 && <To page="play">See the tables</To>}
        </Notice>
      )}
      {!final && <Ties ties={ties} playoffs={playoffs} due={allIn} />}
      <div class="ribbons-layout">
        <div class="page-stack">
          <Divisions standings={standings} />
          <SchoolRanking schools={standings.schools} />
        </div>
        <div class="page-stack">
          <HoldResults final={final} />
          {final && (
            <Card title="On to a regional?" about="Send your best children with its entry link, or as a file.">
              <To page="winners" class="button">
                Send our winners on
              </To>
            </Card>
          )}
          {!final && <RecountList />}
          <RibbonCount standings={standings} />
          {(severalSchools || tournament.school_awards.by !== "none") && <SchoolAwardsChoice />}
          {final && !tournament.hold_results && <ResultsPage />}
          {final && (
            <div class="row">
              <PrintLink what="standings">Standings</PrintLink>
              <Confirm
                icon="undo"
                question="Reopen the tournament?"
                about="Scores can change again, and the ribbons are provisional until you finish once more."
                submit="Reopen it"
                work={() => change(api.post("/tournaments/{id}/reopen", { path, body: {} }))}
              >
                Reopen
              </Confirm>
            </div>
          )}
        </div>
      </div>
    </>
  );
}
