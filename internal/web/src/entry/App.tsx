import { useState } from "preact/hooks";
import { anonymous, isMissing } from "../shared/api/client";
import type { Schema } from "../shared/api/types";
import { Loaded, useLoad } from "../shared/data/load";
import { Download } from "../shared/forms/Download";
import { useFragment } from "../shared/fragment";
import { Card } from "../shared/page/blocks";
import { BannerTitle, Frame } from "../shared/page/Frame";
import { SchoolTables } from "../shared/schools/ChildTable";
import { Outcome, type Received } from "../shared/schools/Outcome";
import { SchoolReport } from "../shared/schools/SchoolReport";
import { Button } from "../shared/ui/Button";
import { Empty, Notice } from "../shared/ui/Notice";
import { count, dotted, longDate, moment } from "../shared/words";
import { Sending } from "./Sending";
import "./entry.css";

type Entry = Schema<"SchoolEntry">;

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
            <Open code={code} entry={now} reload={reload} />
          )
        }
      </Loaded>
    </Frame>
  );
}

function Open({ code, entry: { school }, reload }: { code: string; entry: Entry; reload(): Promise<void> }) {
  const [received, setReceived] = useState<Received>();
  const [again, setAgain] = useState(false);

  async function onSent(reply: Received) {
    await reload();
    setReceived(reply);
    setAgain(false);
    scrollTo(0, 0);
  }

  if (!school.reported_at || again) {
    return <Sending code={code} school={school} onSent={onSent} onCancel={again ? () => setAgain(false) : undefined} />;
  }
  const tied = school.results.some(({ status }) => status === "tied");
  return (
    <>
      <Notice tone="good">
        <b>{received ? "Thank you. Your results are in." : `Your results came in on ${moment(school.reported_at)}.`}</b>{" "}
        Keep this link: after the regional, it shows how your children did.
      </Notice>
      {received && <Outcome received={received} />}
      {tied && (
        <Notice tone="warn">Some children are tied for your last place. Tell the organizer who will come.</Notice>
      )}
      <Card
        top
        icon="flag"
        title="Your qualifiers"
        about={`You have ${count(school.quota, "place")} in each division. If a child cannot come, tell the organizer, and your next alternate steps in.`}
      >
        <SchoolTables results={school.results} />
      </Card>
      <div class="row">
        <Button icon="edit" onClick={() => setAgain(true)}>
          Send corrected results
        </Button>
      </div>
    </>
  );
}

function Finished({ code, entry, about }: { code: string; entry: Entry; about: string }) {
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
          <Button size="small" icon="print" onClick={() => print()}>
            Print
          </Button>
        </div>
      </div>
      <SchoolReport school={entry.school.name} about={`${about} · Final.`} rows={entry.regional} />
    </>
  );
}
