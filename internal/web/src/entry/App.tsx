import { useState } from "preact/hooks";
import { anonymous, isMissing } from "../shared/api/client";
import { Loaded, useLoad } from "../shared/data/load";
import { Download } from "../shared/forms/Download";
import { useFragment } from "../shared/fragment";
import { Card } from "../shared/page/blocks";
import { BannerTitle, Frame } from "../shared/page/Frame";
import { printPage } from "../shared/printPage";
import { ordinalWord } from "../shared/results/wording";
import { SchoolTables } from "../shared/schools/ChildTable";
import { Outcome, type Received } from "../shared/schools/Outcome";
import { SchoolReport } from "../shared/schools/SchoolReport";
import { tabStore, useStored } from "../shared/storage";
import { Button } from "../shared/ui/Button";
import { Empty, Notice } from "../shared/ui/Notice";
import { count, dotted, longDate, moment } from "../shared/words";
import { AboutTheDay } from "./AboutTheDay";
import { Brought, useBrought } from "./Brought";
import { Seats } from "./Seats";
import { Sending } from "./Sending";
import { Substitute } from "./Substitute";
import type { Entry } from "./way";
import "./entry.css";

export function App() {
  const { code } = Object.fromEntries(useFragment());
  return code ? <EntryPage key={code} code={code} /> : <DeadLink />;
}

function DeadLink() {
  return (
    <Frame title="School entry" banner={<BannerTitle name="School entry" />}>
      <Empty icon="search" title="This entry link does not work">
        <p>Check that you have the whole link, or ask the regional's organizer for a new one.</p>
      </Empty>
    </Frame>
  );
}

function EntryPage({ code }: { code: string }) {
  // A link has no event stream, so the page catches up whenever someone returns to it.
  const load = useLoad(["entry", code], () => anonymous.get("/school-entries/{code}", { path: { code } }), {
    onReturn: true,
  });
  const { data: entry, reload } = load;
  const brought = useBrought(code);

  if (isMissing(load.error)) return <DeadLink />;
  const title = entry?.school.name ?? "School entry";
  const about = dotted(entry?.tournament, entry?.date && longDate(entry.date));
  return (
    <Frame title={title} banner={<BannerTitle name={title}>{about}</BannerTitle>}>
      <Loaded load={load} wait="Opening your school's entry…">
        {(now) =>
          now.final ? (
            <Finished code={code} entry={now} about={about} />
          ) : (
            <Open code={code} entry={now} reload={reload} brought={brought} />
          )
        }
      </Loaded>
    </Frame>
  );
}

interface OpenProps {
  code: string;
  entry: Entry;
  reload(): Promise<void>;
  brought: ReturnType<typeof useBrought>;
}

function Open({ code, entry, reload, brought: [file, forgetFile] }: OpenProps) {
  const { school, notice } = entry;
  const [received, setReceived] = useState<Received>();
  const [way, setWay] = useStored<string | null>(tabStore, `contig.entry.${code}.way`, null);

  function goTo(next: string | null) {
    setWay(next);
    scrollTo(0, 0);
  }

  async function onSent(reply: Received) {
    forgetFile();
    await reload();
    setReceived(reply);
    goTo(null);
  }

  const props = { code, entry, onSent };
  if (file) return <Brought {...props} file={file} onCancel={forgetFile} />;
  if (!notice.closed && (way || !school.reported_at)) {
    return (
      <>
        {!way && <AboutTheDay entry={entry} />}
        <Sending
          {...props}
          way={way}
          onWay={(next) => goTo(next === "choose" && !school.reported_at ? null : next)}
          onCancel={school.reported_at ? () => goTo(null) : undefined}
        />
      </>
    );
  }
  if (!school.reported_at) {
    return (
      <>
        <Notice tone="warn">
          <b>Entries have closed.</b> Send your results to the regional's organizer, who can still take them in.
        </Notice>
        <AboutTheDay entry={entry} />
        <Seats entry={entry} />
      </>
    );
  }
  const tied = school.results.some(({ status }) => status === "tied");
  return (
    <>
      <Notice tone="good">
        <b>{received ? "Thank you. Your results are in." : `Your results came in on ${moment(school.reported_at)}.`}</b>{" "}
        Keep this link: it will show your children's tables, and after the regional, how they did.
      </Notice>
      {received && <Outcome received={received} />}
      {tied && (
        <Notice tone="warn">Some children are tied for your last place. Tell the organizer who will come.</Notice>
      )}
      <Seats entry={entry} />
      <AboutTheDay entry={entry} />
      <Card
        top
        icon="flag"
        title="Your qualifiers"
        about={`You have ${count(school.quota, "place")} in each division.`}
      >
        <SchoolTables results={school.results} />
        <Substitute code={code} results={school.results} reload={reload} />
      </Card>
      {notice.closed ? (
        <p class="soft">Entries have closed, so send any corrected results to the regional's organizer.</p>
      ) : (
        <div class="row">
          <Button icon="edit" onClick={() => goTo("choose")}>
            Send corrected results
          </Button>
        </div>
      )}
    </>
  );
}

function Finished({ code, entry, about }: { code: string; entry: Entry; about: string }) {
  const { award } = entry;
  if (entry.hold_results) {
    return (
      <Empty icon="ribbon" title="The results come after the ceremony">
        <p>The regional is finished. Open this link again once the ribbons have been given.</p>
      </Empty>
    );
  }
  if (entry.regional.length === 0) {
    return (
      <Empty icon="ribbon" title="The regional is finished">
        <p>No child of your school played in it, and it takes no more results.</p>
      </Empty>
    );
  }
  return (
    <>
      <div class="spread screen-only">
        <h2>How your children did</h2>
        <div class="row tight">
          <Download
            api={anonymous}
            route="/school-entries/{code}/regional-results"
            path={{ code }}
            name={`${entry.school.name} at ${entry.tournament}`}
            what="these results"
          />
          <Button size="small" icon="print" onClick={printPage}>
            Print
          </Button>
        </div>
      </div>
      {award?.award && award.place && (
        <Notice tone="good" icon="ribbon">
          <b>
            Your school {award.tied_with > 0 ? "shared" : "won"} {ordinalWord(award.place).toLowerCase()} place among
            the schools.
          </b>
        </Notice>
      )}
      <SchoolReport school={entry.school.name} about={`${about} · Final.`} rows={entry.regional} />
    </>
  );
}
