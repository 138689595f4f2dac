import { useState } from "preact/hooks";
import { Search, Tabs } from "../../shared/forms/inputs";
import { matcher, upTo } from "../../shared/lists";
import { Heading } from "../../shared/page/blocks";
import { Icon } from "../../shared/ui/Icon";
import { Meter } from "../../shared/ui/Meter";
import { Empty, Notice } from "../../shared/ui/Notice";
import { Paged } from "../../shared/ui/Paged";
import { count } from "../../shared/words";
import { ComingAndGoing } from "../changes/CameLate";
import { currentRound, type Sheet, startedRound, useDay } from "../day/day";
import { Locked, Next, To } from "../day/links";
import { ProjectorLink } from "../print/PrintLink";
import { StartRound } from "../seating/StartRound";
import { silence } from "../tablets/contact";
import { AddressChanged } from "../tablets/TabletsPage";
import { WaitingChildren } from "../todo/Waiting";
import { Conflicts } from "./Conflicts";
import { Tile } from "./Tile";
import "./play.css";

const isDone = ({ status }: Sheet) => status === "complete";

export function PlayStep() {
  const day = useDay();
  const { tournament, sheets } = day;
  // Until a round is chosen, the page follows the day.
  const [picked, pick] = useState<number>();
  if (tournament.rounds_seated === 0) {
    return (
      <>
        <Empty icon="play" title="No games yet">
          <p>Draw the seating, and every table appears here as it plays.</p>
          <Next page="seating">Go to the seating</Next>
        </Empty>
        <Conflicts />
      </>
    );
  }
  const round = Math.min(picked ?? currentRound(day), tournament.rounds_seated);
  const allIn = sheets.every(isDone);
  const toDraw = tournament.rounds_seated < tournament.round_count && !tournament.final;
  const rounds = upTo(tournament.rounds_seated).map((n) => {
    const done = sheets.every((sheet) => sheet.round !== n || isDone(sheet));
    return [String(n), `Round ${n}${done ? " ✓" : ""}`] as const;
  });
  return (
    <>
      <Heading title="Play" about="Choose a table to see its score sheet, or to correct it.">
        <ProjectorLink />
        {!tournament.final && (
          <To page="paper" class={allIn ? "button" : "button button-primary"}>
            <Icon name="sheet" /> Type in paper sheets
          </To>
        )}
        {allIn &&
          (toDraw ? <Next page="seating">Draw the next round</Next> : <Next page="ribbons">Next: ribbons</Next>)}
      </Heading>
      <Locked />
      <AddressChanged />
      <Conflicts />
      <WaitingChildren />
      <div class="spread">
        <Tabs label="Round" value={String(round)} options={rounds} onValue={(n) => pick(Number(n))} />
        <NextRound onStarted={() => pick(undefined)} />
      </div>
      <Tables round={round} />
    </>
  );
}

function Tables({ round }: { round: number }) {
  const day = useDay();
  const [search, setSearch] = useState("");
  const [show, setShow] = useState<"all" | "open" | "quiet">("all");
  const all = day.sheets.filter((sheet) => sheet.round === round).sort((a, b) => a.table - b.table);
  const open = all.filter((sheet) => !isDone(sheet));
  const quiet = open.filter(({ table }) => silence(day, day.contacts.get(table)));
  const matches = matcher(search);
  const found = { all, open, quiet }[show].filter(
    ({ table, seats }) => String(table) === search.trim() || seats.some(({ name }) => matches(name)),
  );
  return (
    <>
      <div class="stack tight">
        <div class="spread">
          <p>
            <b>
              {all.length - open.length} of {count(all.length, "game")} finished
            </b>
          </p>
          <div class="row tight">
            <ComingAndGoing size="small" />
          </div>
        </div>
        <Meter done={all.length - open.length} of={all.length} />
      </div>
      {quiet.length > 0 && (
        <Notice tone="warn" icon="offline">
          {count(quiet.length, "tablet is", "tablets are")} out of contact. A tablet keeps scoring without Wi-Fi, and
          sends it all when it is back.
        </Notice>
      )}
      {all.length > 12 && (
        <div class="spread">
          <Search label="Find a child or a table" value={search} onValue={setSearch} />
          <Tabs
            label="Show"
            value={show}
            onValue={setShow}
            options={[
              ["all", "All tables"],
              ["open", `Not finished (${open.length})`],
              ["quiet", `Out of contact (${quiet.length})`],
            ]}
          />
        </div>
      )}
      {found.length === 0 && (
        <Empty icon="search" title="No table to show">
          <p>Try all tables, fewer letters, or another round.</p>
        </Empty>
      )}
      <Paged items={found} size={48} what="tables" filter={`${round} ${show} ${search}`}>
        {(page) => (
          <ul class="tiles">
            {page.map((sheet) => (
              <Tile key={sheet.game_id} sheet={sheet} />
            ))}
          </ul>
        )}
      </Paged>
    </>
  );
}

/** The server cannot see a game on paper begin, so it is told of each round, whether or not the last one's sheets are in. */
function NextRound({ onStarted }: { onStarted(): void }) {
  const day = useDay();
  const number = startedRound(day) + 1;
  if (day.tournament.final || number > day.tournament.rounds_seated) return null;
  return (
    <div class="row">
      <p class="soft">Children sitting down for round {number}?</p>
      <StartRound key={number} number={number} onStarted={onStarted} />
    </div>
  );
}
