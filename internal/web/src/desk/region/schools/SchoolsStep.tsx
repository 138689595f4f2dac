import { useState } from "preact/hooks";
import { download } from "../../../shared/download";
import { Opens } from "../../../shared/forms/actions";
import { Search, Tabs } from "../../../shared/forms/inputs";
import { matcher } from "../../../shared/lists";
import { Heading } from "../../../shared/page/blocks";
import { Verification } from "../../../shared/schools/labels";
import { Button } from "../../../shared/ui/Button";
import { Meter } from "../../../shared/ui/Meter";
import { Name } from "../../../shared/ui/Name";
import { Badge, Empty } from "../../../shared/ui/Notice";
import { Paged } from "../../../shared/ui/Paged";
import { childCount, count, dotted, moment } from "../../../shared/words";
import { Next, To } from "../../day/links";
import { OverQuota } from "../OverQuota";
import { type School, useRegion } from "../region";
import { TypeWinners } from "../results/TypeWinners";
import { useOpen } from "../useOpen";
import { AddSchools } from "./AddSchools";
import { Lookalikes } from "./Merging";
import { NoticeCard } from "./NoticeCard";
import { reminder } from "./reminder";
import { EditSchool, EntryLink } from "./SchoolDialogs";
import { UsualQuota } from "./UsualQuota";

const sources = {
  archive: "an archive",
  tournament: "this server",
  spreadsheet: "a spreadsheet",
  typed: "typed winners",
};

const dialogs = { "Entry link": EntryLink, "Type winners": TypeWinners, Edit: EditSchool };
type Task = keyof typeof dialogs;

/** A list for a mail merge. The apostrophe keeps a spreadsheet from taking a name for a formula. */
function saveLinks(schools: School[]) {
  const cell = (text: string) => `"${text.replace(/^[=+\-@]/, "'$&").replace(/"/g, '""')}"`;
  const rows = schools.map(
    (s) => `${cell(s.name)},${s.entry_url},${s.reported_at ? "yes" : "no"},${cell(s.contact)},${cell(s.email)}\r\n`,
  );
  download(
    "Entry links.csv",
    new Blob(["\ufeffSchool,Entry link,Reported,Contact,Email\r\n", ...rows], { type: "text/csv" }),
  );
}

export function SchoolsStep() {
  const { tournament, schools, overview } = useRegion();
  const [search, setSearch] = useState("");
  const [show, setShow] = useState("all");
  const [adding, setAdding] = useState(false);
  // A dialog belongs to the page, since its school's line can leave the list while it is open.
  const [open, setOpen, shut] = useOpen<{ id: string; task: Task }>();
  const opened = schools.find(({ id }) => id === open?.id);
  const TaskDialog = open && dialogs[open.task];
  const matches = matcher(search);
  const shown = schools.filter(
    (s) => matches(s.name, s.contact, s.email) && (show === "all" || !s.reported_at === (show === "waiting")),
  );
  const add = (
    <Button kind={schools.length > 0 ? "plain" : "primary"} icon="plus" onClick={() => setAdding(true)}>
      Add schools
    </Button>
  );
  return (
    <>
      {opened && TaskDialog && <TaskDialog school={opened} onClose={shut} />}
      {adding && <AddSchools onClose={() => setAdding(false)} />}
      {schools.length === 0 ? (
        <div class="card">
          <Empty icon="people" title="Which schools are coming?">
            <p>Each gets a link of its own, with which it sends you its results. It needs no account.</p>
            {add}
            <To page="results">I already have their files</To>
          </Empty>
        </div>
      ) : (
        <>
          <Heading title="Schools" about="Send each school its entry link, or take in its results yourself.">
            {add}
            <Next page="results">Results</Next>
          </Heading>
          <Lookalikes />
          <div class="card stack">
            <div class="spread">
              <p role="status">
                <b>
                  {overview.items.length} of {count(schools.length, "school")} reported.
                </b>{" "}
                Each sends its best {tournament.qualifiers_per_division} in a division, unless it has its own quota.
              </p>
              <div class="row tight">
                <Opens size="small" disabled={tournament.final} dialog={(close) => <UsualQuota onClose={close} />}>
                  Change the quota
                </Opens>
                <Button size="small" icon="download" onClick={() => saveLinks(schools)}>
                  Save all links
                </Button>
              </div>
            </div>
            <Meter done={overview.items.length} of={schools.length} />
            <div class="spread">
              <Search label="Find a school" value={search} onValue={setSearch} />
              <Tabs
                label="Which schools"
                options={[
                  ["all", "All"],
                  ["waiting", `Waiting (${overview.waiting.length})`],
                  ["reported", `Reported (${overview.items.length})`],
                ]}
                value={show}
                onValue={setShow}
              />
            </div>
            {shown.length === 0 && <p class="soft">No school matches. Clear the search, or choose All.</p>}
            <Paged items={shown} size={25} what="schools" filter={show + search}>
              {(page) => (
                <ul class="lines">
                  {page.map((school) => (
                    <SchoolLine key={school.id} school={school} onTask={(task) => setOpen({ id: school.id, task })} />
                  ))}
                </ul>
              )}
            </Paged>
          </div>
        </>
      )}
      <NoticeCard />
    </>
  );
}

function SchoolLine({ school, onTask }: { school: School; onTask(task: Task): void }) {
  const region = useRegion();
  const { tournament, reported } = region;
  const results = reported.get(school.id);
  const facts = [
    results && school.source && `${childCount(results.results.length)}, from ${sources[school.source]}`,
    school.reported_at && moment(school.reported_at),
    school.own_quota && `Quota of ${school.quota}`,
    school.contact,
    school.email,
    school.phone,
  ];
  const button = (words: Task) => (
    <Button size="small" aria-label={`${words}: ${school.name}`} onClick={() => onTask(words)}>
      {words}
    </Button>
  );
  return (
    <li class="spread">
      <div class="line-text">
        <Name of={school} />{" "}
        {results ? (
          <Verification of={results.verification} />
        ) : (
          <Badge tone="warn" icon="clock">
            Waiting
          </Badge>
        )}{" "}
        <OverQuota of={school} />
        <p class="soft small">{dotted(...facts)}</p>
      </div>
      <div class="row tight">
        {!results && !tournament.final && (
          <a
            class="button button-plain button-small"
            href={reminder(region, school)}
            aria-label={`Remind: ${school.name}`}
          >
            Remind
          </a>
        )}
        {button("Entry link")}
        {!tournament.final && button("Type winners")}
        {button("Edit")}
      </div>
    </li>
  );
}
