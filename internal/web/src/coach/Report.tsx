import { useState } from "preact/hooks";
import type { Schema } from "../shared/api/types";
import { Answered, useAnswer } from "../shared/practice/asking";
import { type Child, knownChildren } from "../shared/practice/children";
import { Pick } from "../shared/practice/Pick";
import { at } from "../shared/practice/place";
import { Shell } from "../shared/practice/Shell";
import { dayOf, gameName } from "../shared/practice/words";
import { Button } from "../shared/ui/Button";
import { TextField } from "../shared/ui/Field";
import { Icon } from "../shared/ui/Icon";
import { Empty } from "../shared/ui/Notice";
import { count } from "../shared/words";
import { Ask } from "./Ask";
import { api } from "./client";
import { Season } from "./Season";

export function Report({ id }: { id: string }) {
  const [since, setSince] = useState("");
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const report = useAnswer(since, () => api.get("/children/{id}/report", { path: { id }, query: { since, zone } }));
  const tools = (
    <Button kind="primary" icon="print" disabled={!report.value?.games.length} onClick={() => print()}>
      Print
    </Button>
  );
  const child = report.value?.child;
  return (
    <Shell title="Report" back="Coach" tools={tools}>
      <Answered answer={report} wait="Reading every turn…">
        {(value) =>
          value.games.length > 0 ? (
            <>
              <Season report={value} />
              <Games games={value.games} />
            </>
          ) : (
            <Empty icon="sheet" title={`No turns yet for ${value.child.name}`}>
              <p>Tap their name when you start a practice game, or score their tournament on a tablet.</p>
            </Empty>
          )
        }
      </Answered>
      {child && (
        <div class="row report-tools screen-only">
          <TextField label="Count games since" type="date" value={since} onValue={setSince} />
          {!child.on_roster && <Join child={child} />}
          <Ask
            opener="Erase this child"
            question={`Erase ${child.name}?`}
            answer="Erase for good"
            work={() => api.post("/children/{id}/erase", { path: { id } }).then(() => location.replace("#start"))}
          >
            <p>The name goes from all your practice games and tournaments, and so does this report. Scores stay.</p>
          </Ask>
        </div>
      )}
    </Shell>
  );
}

function Games({ games }: { games: Schema<"ReportGame">[] }) {
  return (
    <section class="card stack screen-only">
      <h2>Replay a game</h2>
      <ul class="bare entries">
        {[...games].reverse().map(({ id, date, tournament, preset, tally }) => (
          <li key={id}>
            <a class="entry" href={at({ replay: id })}>
              <span>
                <strong>
                  {dayOf(date)} · {tournament ?? gameName(preset)}
                </strong>
                <small>
                  {tally.offered > 0 && `${tally.points} of ${count(tally.offered, "point")} · `}
                  best square on {tally.found_best} of {count(tally.turns_with_move, "turn")}
                </small>
              </span>
              <Icon name="next" />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** For a name that was typed at a practice, and belongs to a child who was already known. */
function Join({ child }: { child: Child }) {
  const id = child.child_id;
  const others = (useAnswer(id, () => knownChildren(api)).value ?? []).filter((other) => other.child_id !== id);
  const [into, setInto] = useState("");
  const join = () =>
    api.post("/children/{id}/join", { path: { id }, body: { into } }).then(() => location.replace(at({ child: into })));
  const options = others.map((o) => [o.child_id, o.known_from ? `${o.name} (${o.known_from})` : o.name] as const);
  return (
    <Ask opener="Same child as…" question={`Who is ${child.name}?`} answer="Join them" work={into ? join : undefined}>
      <p>These games move to that child's report. This cannot be undone.</p>
      <Pick label="The same child as" value={into} options={[["", "Choose a child"], ...options]} onValue={setInto} />
    </Ask>
  );
}
