import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { Loaded, useLoad } from "../../shared/data/load";
import { Confirm, FormDialog, Opens } from "../../shared/forms/actions";
import { Select } from "../../shared/forms/inputs";
import { href } from "../../shared/fragment";
import { Card } from "../../shared/page/blocks";
import { Frame } from "../../shared/page/Frame";
import { type Child, knownChildren } from "../../shared/practice/children";
import { Line, Listing } from "../../shared/practice/Listing";
import { dayOf, gameName } from "../../shared/practice/words";
import { Button } from "../../shared/ui/Button";
import { TextField } from "../../shared/ui/Field";
import { Empty } from "../../shared/ui/Notice";
import { count, dotted } from "../../shared/words";
import { Season } from "./Season";

/** One child's season. Only the Season is printed. */
export function ReportPage({ id }: { id: string }) {
  const [since, setSince] = useState("");
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const fetch = () => api.get("/children/{id}/report", { path: { id }, query: { since, zone } });
  const report = useLoad(["report", id, since], fetch, { keepLast: true });
  const child = report.data?.child;
  const erase = () => api.post("/children/{id}/erase", { path: { id } });
  return (
    <Frame title="Report">
      <div class="spread screen-only">
        <h1>Report</h1>
        <Button kind="primary" icon="print" disabled={!report.data?.games.length} onClick={() => print()}>
          Print
        </Button>
      </div>
      <Loaded load={report} wait="Reading every turn…">
        {(data) =>
          data.games.length > 0 ? (
            <>
              <Season report={data} />
              <Games games={data.games} />
            </>
          ) : (
            <Empty icon="sheet" title={`No turns yet for ${data.child.name}`}>
              <p>Tap their name when you start a practice game, or score their tournament on a tablet.</p>
            </Empty>
          )
        }
      </Loaded>
      <div class="row report-tools screen-only">
        <TextField label="Count games since" type="date" value={since} onValue={setSince} />
        {child && !child.on_roster && (
          <Opens dialog={(close) => <SameChild child={child} onClose={close} />}>Same child as…</Opens>
        )}
        {child && (
          <Confirm
            question={`Erase ${child.name}?`}
            about="The name goes from all your practice games and tournaments, and so does this report. Scores stay."
            submit="Erase for good"
            danger
            work={() => erase().then(() => location.replace(href({ page: "practice" })))}
          >
            Erase this child
          </Confirm>
        )}
      </div>
    </Frame>
  );
}

function Games({ games }: { games: Schema<"ReportGame">[] }) {
  return (
    <Card top title="Replay a game" class="screen-only">
      <Listing>
        {[...games].reverse().map(({ id, date, tournament, preset, tally }) => (
          <Line
            key={id}
            href={href({ replay: id })}
            name={dotted(dayOf(date), tournament ?? gameName(preset))}
            detail={dotted(
              tally.offered > 0 && `${tally.points} of ${count(tally.offered, "point")}`,
              `best square on ${tally.found_best} of ${count(tally.turns_with_move, "turn")}`,
            )}
          />
        ))}
      </Listing>
    </Card>
  );
}

/** For a name that was typed at a practice, and belongs to a child who was already known. */
function SameChild({ child, onClose }: { child: Child; onClose(): void }) {
  const id = child.child_id;
  const known = useLoad(["children"], () => knownChildren(api));
  const [into, setInto] = useState("");
  async function join() {
    await api.post("/children/{id}/join", { path: { id }, body: { into } });
    location.replace(href({ child: into }));
  }
  const option = ({ child_id, name, known_from }: Child) =>
    [child_id, known_from ? `${name} (${known_from})` : name] as const;
  return (
    <FormDialog
      title={`Who is ${child.name}?`}
      submit="Join them"
      danger
      disabled={!into}
      work={join}
      onClose={onClose}
    >
      <p>These games move to that child's report. This cannot be undone.</p>
      <Loaded load={known} wait="Finding the children…">
        {(all) => (
          <Select
            label="The same child as"
            value={into}
            options={[["", "Choose a child"], ...all.filter((other) => other.child_id !== id).map(option)]}
            onValue={setInto}
          />
        )}
      </Loaded>
    </FormDialog>
  );
}
