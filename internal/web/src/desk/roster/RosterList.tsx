import { useMemo, useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import { Download } from "../../shared/forms/Download";
import { Search, toggled } from "../../shared/forms/inputs";
import { byName, matcher } from "../../shared/lists";
import { tabStore, useStored } from "../../shared/storage";
import { Button } from "../../shared/ui/Button";
import { Badge, Empty, Notice } from "../../shared/ui/Notice";
import { Paged } from "../../shared/ui/Paged";
import { childCount, levelOf, number, wholeName } from "../../shared/words";
import { type Player, useDay } from "../day/day";
import { MergeRows } from "../merge/MergeRows";
import { RosterDoubles } from "../merge/RosterDoubles";
import { ChildDialog } from "./ChildDialog";
import { ChangeSeveral } from "./Several";
import { StatusBadge } from "./status";
import "./roster-list.css";

/** As many as the server changes in one request. */
const mostTicked = 1000;

/** The roster's children, to open one by one, or to tick and then change or merge. */
export function RosterList() {
  const { path, players, player, tournament } = useDay();
  const [search, setSearch] = useState("");
  const [editing, setEditing] = useState<Player>();
  const [changing, setChanging] = useState(false);
  const [merging, setMerging] = useState<[Player, Player]>();
  const [report, setReport] = useState<string>();
  const [ticks, setTicks] = useStored<string[]>(tabStore, `contig.ticked.${path.id}`, []);
  const ticked = ticks.flatMap((id) => player.get(id) ?? []).filter(({ erased }) => !erased);
  const sorted = useMemo(() => [...players].sort(byName), [players]);
  const matches = matcher(search);
  const found = sorted.filter(({ name, school, division, external_id }) =>
    matches(name, school, division, external_id),
  );
  const [first, second] = ticked;

  function done(words: string) {
    setTicks([]);
    setReport(words);
  }

  return (
    <div class="card stack">
      <div class="spread">
        <Search label="Find a child or a school" value={search} onValue={setSearch} />
        <Download
          api={api}
          route="/tournaments/{id}/players"
          path={path}
          name={`${tournament.name} roster`}
          what="roster"
        />
      </div>
      <RosterDoubles onCompare={setMerging} />
      <div class="ticked-bar stack">
        <div class="row tight">
          <Button
            size="small"
            icon="edit"
            disabled={ticked.length === 0 || ticked.length > mostTicked}
            onClick={() => setChanging(true)}
          >
            Change…
          </Button>
          <Button
            size="small"
            icon="people"
            disabled={ticked.length !== 2}
            onClick={() => first && second && setMerging([first, second])}
          >
            Merge…
          </Button>
          <Button size="small" kind="quiet" disabled={ticked.length === 0} onClick={() => done("")}>
            Untick all
          </Button>
          <span class="soft" role="status">
            {childCount(ticked.length)} ticked
            {ticked.length > mostTicked && `. Change at most ${number(mostTicked)} at a time.`}
          </span>
        </div>
        {report && <Notice tone="good">{report}</Notice>}
      </div>
      {found.length === 0 ? (
        <Empty icon="search" title="Nobody by that name">
          <p>Try fewer letters, or add the child.</p>
        </Empty>
      ) : (
        <Table found={found} search={search} ticks={ticks} onTicks={setTicks} onOpen={setEditing} />
      )}
      {editing && <ChildDialog child={editing} onClose={() => setEditing(undefined)} />}
      {changing && <ChangeSeveral ticked={ticked} onDone={done} onClose={() => setChanging(false)} />}
      {merging && <MergeRows pair={merging} onDone={done} onClose={() => setMerging(undefined)} />}
    </div>
  );
}

interface TableProps {
  found: Player[];
  search: string;
  ticks: string[];
  onTicks(ids: string[]): void;
  onOpen(child: Player): void;
}

function Table({ found, search, ticks, onTicks, onOpen }: TableProps) {
  const { players } = useDay();
  const schools = players.some(({ school }) => school);
  const ids = players.some(({ external_id }) => external_id);
  const ticked = new Set(ticks);
  const all = new Set(found.filter(({ erased }) => !erased).map(({ id }) => id));
  return (
    <Paged items={found} size={50} what="children" filter={search}>
      {(page) => (
        <table class="table roster">
          <thead>
            <tr>
              <td class="tick">
                <Tick
                  label={`Tick all ${childCount(all.size)}`}
                  checked={all.size > 0 && [...all].every((id) => ticked.has(id))}
                  onChecked={(on) => onTicks([...ticks.filter((id) => !all.has(id)), ...(on ? all : [])])}
                />
              </td>
              <th>Name</th>
              <th class="wide-only">Grade or age</th>
              <th class="wide-only">Division</th>
              {schools && <th class="wide-only">School</th>}
              {ids && <th class="wide-only">Student id</th>}
              <th>Status</th>
            </tr>
          </thead>
          <tbody>
            {page.map((child) => (
              <tr key={child.id}>
                <td class="tick">
                  {!child.erased && (
                    <Tick
                      label={`Tick ${wholeName(child)}`}
                      checked={ticked.has(child.id)}
                      onChecked={(on) => onTicks(toggled(ticks, child.id, on))}
                    />
                  )}
                </td>
                <th scope="row">
                  <button type="button" class="name-link" onClick={() => onOpen(child)}>
                    <bdi>{wholeName(child)}</bdi>
                  </button>
                  <p class="narrow-only soft small">{child.division}</p>
                </th>
                <td class="wide-only">{levelOf(child)}</td>
                <td class="wide-only">{child.division}</td>
                {schools && <td class="wide-only">{child.school}</td>}
                {ids && <td class="wide-only">{child.external_id}</td>}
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
  );
}

function Tick({ label, checked, onChecked }: { label: string; checked: boolean; onChecked(on: boolean): void }) {
  return (
    <label class="check">
      <input
        type="checkbox"
        aria-label={label}
        checked={checked}
        onChange={(event) => onChecked(event.currentTarget.checked)}
      />
    </label>
  );
}
