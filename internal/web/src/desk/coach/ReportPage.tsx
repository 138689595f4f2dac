import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { Loaded, useLoad } from "../../shared/data/load";
import { Confirm, Opens } from "../../shared/forms/actions";
import { href } from "../../shared/fragment";
import { Card } from "../../shared/page/blocks";
import { Frame } from "../../shared/page/Frame";
import { Line, Listing } from "../../shared/practice/Listing";
import { dayOf, gameName } from "../../shared/practice/words";
import { printPage } from "../../shared/printPage";
import { tabStore, useStored } from "../../shared/storage";
import { Button } from "../../shared/ui/Button";
import { TextField } from "../../shared/ui/Field";
import { Empty } from "../../shared/ui/Notice";
import { count, dotted, longDate } from "../../shared/words";
import { ChildMerges, SameChild } from "../merge/MergeChildren";
import { Erasing } from "../roster/Erasing";
import { Season } from "./Season";

/** One child's season. Only the Season is printed. */
export function ReportPage({ id }: { id: string }) {
  // The tab keeps the date, so that the report is as it was left on coming back from a replay.
  const [since, setSince] = useStored(tabStore, `contig.desk.report.${id}.since`, "");
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const fetch = async () => ({
    ...(await api.get("/children/{id}/report", { path: { id }, query: { since, zone } })),
    since,
  });
  const report = useLoad(["report", id, since], fetch, { keepLast: true });
  const child = report.data?.child;
  const erase = () => api.post("/children/{id}/erase", { path: { id } });
  return (
    <Frame title="Report">
      <div class="spread screen-only">
        <h1>Report</h1>
        <Button kind="primary" icon="print" disabled={!report.data?.games.length} onClick={printPage}>
          Print
        </Button>
      </div>
      <Loaded load={report} wait="Reading every turn…">
        {(data) =>
          data.games.length > 0 ? (
            <>
              <Season report={data} />
              <Games games={data.games} child={id} />
            </>
          ) : data.since ? (
            <Empty icon="sheet" title={`No games since ${longDate(data.since)} for ${data.child.name}`}>
              <p>That date leaves out every game. Choose an earlier one below, or count them all.</p>
              <Button onClick={() => setSince("")}>Count every game</Button>
            </Empty>
          ) : (
            <Empty icon="sheet" title={`No turns yet for ${data.child.name}`}>
              <p>Tap their name when you start a practice game, or score their tournament on a tablet.</p>
            </Empty>
          )
        }
      </Loaded>
      <div class="row report-tools screen-only">
        <TextField label="Count games since" type="date" value={since} onValue={setSince} />
        {child && <Opens dialog={(close) => <SameChild child={child} onClose={close} />}>Same child as…</Opens>}
        {child && (
          <Confirm
            question={`Erase ${child.name}?`}
            about={<Erasing />}
            submit="Erase for good"
            danger
            work={() => erase().then(() => location.replace(href({ page: "practice" })))}
          >
            Erase this child
          </Confirm>
        )}
      </div>
      <div class="screen-only">
        <ChildMerges id={id} />
      </div>
    </Frame>
  );
}

function Games({ games, child }: { games: Schema<"ReportGame">[]; child: string }) {
  return (
    <Card top title={games.some(({ tally }) => tally.turns > 0) ? "Replay a game" : "Games"} class="screen-only">
      <Listing>
        {[...games].reverse().map(({ id, date, tournament, preset, tally, score, paper }) => (
          <Line
            key={id}
            href={tally.turns > 0 ? href({ replay: id, from: child }) : undefined}
            name={dotted(dayOf(date), tournament ?? gameName(preset))}
            detail={dotted(
              tally.offered > 0 && `${tally.points} of ${count(tally.offered, "point")}`,
              paper && score !== null && `${count(score, "point")}, on paper`,
              tally.turns > 0 && `best square on ${tally.found_best} of ${count(tally.turns_with_move, "turn")}`,
            )}
          />
        ))}
      </Listing>
    </Card>
  );
}
