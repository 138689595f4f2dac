import { useMemo, useState } from "preact/hooks";
import { Opens } from "../../shared/forms/actions";
import { Search } from "../../shared/forms/inputs";
import { byName, matcher } from "../../shared/lists";
import { Heading } from "../../shared/page/blocks";
import { Button } from "../../shared/ui/Button";
import { Badge, Empty, Notice } from "../../shared/ui/Notice";
import { Paged } from "../../shared/ui/Paged";
import { childCount, levelOf } from "../../shared/words";
import { type Player, useDay } from "../day/day";
import { Locked, Next } from "../day/links";
import { isSetUp } from "../setup/answers";
import { AddChild, ChildDialog } from "./ChildDialog";
import { Import } from "./Import";
import { StatusBadge } from "./status";
import "./roster.css";

export function RosterStep() {
  const day = useDay();
  const { players, tournament } = day;
  const [importing, setImporting] = useState(false);
  const [report, setReport] = useState<string>();

  function imported(words?: string) {
    setImporting(false);
    setReport(words);
  }

  if (!tournament.final && (importing || players.length === 0)) return <Import onDone={imported} />;
  return (
    <>
      <Heading title="Roster" about={`${childCount(players.length)}. Choose a name to change anything about a child.`}>
        {!tournament.final && (
          <>
            <Opens icon="plus" dialog={(close) => <AddChild onClose={close} />}>
              Add a child
            </Opens>
            <Button icon="upload" onClick={() => setImporting(true)}>
              Add a list
            </Button>
            {isSetUp(day) ? (
              <Next page="check-in">Next: check-in</Next>
            ) : (
              <Next page="set-up">Next: set up the day</Next>
            )}
          </>
        )}
      </Heading>
      <Locked />
      {report && <Notice tone="good">{report}</Notice>}
      <Children />
    </>
  );
}

function Children() {
  const { players } = useDay();
  const [search, setSearch] = useState("");
  const [editing, setEditing] = useState<Player>();
  const sorted = useMemo(() => [...players].sort(byName), [players]);
  const matches = matcher(search);
  const found = sorted.filter(({ name, school, division }) => matches(name, school, division));
  const schools = players.some(({ school }) => school);
  return (
    <div class="card stack">
      <div class="row">
        <Search label="Find a child or a school" value={search} onValue={setSearch} />
      </div>
      {found.length === 0 ? (
        <Empty icon="search" title="Nobody by that name">
          <p>Try fewer letters, or add the child.</p>
        </Empty>
      ) : (
        <Paged items={found} size={50} what="children" filter={search}>
          {(page) => (
            <table class="table roster">
              <thead>
                <tr>
                  <th>Name</th>
                  <th class="wide-only">Grade or age</th>
                  <th class="wide-only">Division</th>
                  {schools && <th class="wide-only">School</th>}
                  <th>Status</th>
                </tr>
              </thead>
              <tbody>
                {page.map((child) => (
                  <tr key={child.id}>
                    <th scope="row">
                      <button type="button" class="name-link" onClick={() => setEditing(child)}>
                        <bdi>{child.name}</bdi>
                      </button>
                      <p class="narrow-only soft small">{child.division}</p>
                    </th>
                    <td class="wide-only">{levelOf(child)}</td>
                    <td class="wide-only">{child.division}</td>
                    {schools && <td class="wide-only">{child.school}</td>}
                    <td>
                      <div class="row tight">
                        <StatusBadge status={child.status} />
                        {child.hidden && !child.erased && <Badge>Hidden</Badge>}
                        {child.extra_seconds > 0 && <Badge icon="clock">+{child.extra_seconds} s</Badge>}
                      </div>
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </Paged>
      )}
      {editing && <ChildDialog child={editing} onClose={() => setEditing(undefined)} />}
    </div>
  );
}
