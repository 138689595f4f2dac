import { useMemo, useState } from "preact/hooks";
import { explain } from "../../shared/api/client";
import { api } from "../../shared/api/session";
import { Confirm, FormDialog, Opens } from "../../shared/forms/actions";
import { Search, Tabs } from "../../shared/forms/inputs";
import { byName, matcher } from "../../shared/lists";
import { Heading } from "../../shared/page/blocks";
import { Icon } from "../../shared/ui/Icon";
import { Meter } from "../../shared/ui/Meter";
import { Name } from "../../shared/ui/Name";
import { Empty, Notice } from "../../shared/ui/Notice";
import { Paged } from "../../shared/ui/Paged";
import { childCount, dotted, isolated, names, number } from "../../shared/words";
import { isPlaying, type Player, useDay } from "../day/day";
import { Locked, Next } from "../day/links";
import { AddChild } from "../roster/ChildDialog";
import { statusName } from "../roster/status";
import { OutOfContact } from "../tablets/contact";
import "./checkin.css";

export function CheckInStep() {
  const { players, tournament } = useDay();
  if (players.length === 0) {
    return (
      <Empty icon="people" title="Nobody to check in yet">
        <p>Add the children first.</p>
        <Next page="roster">Go to the roster</Next>
      </Empty>
    );
  }
  return (
    <>
      <Heading title="Check-in" about="Tap each child as they arrive. Tap again to take it back.">
        {!tournament.final && (
          <Opens icon="plus" dialog={(close) => <AddChild here onClose={close} />}>
            Add a child
          </Opens>
        )}
        <Next page="seating">Next: seating</Next>
      </Heading>
      <Locked />
      <Arrivals />
    </>
  );
}

function Arrivals() {
  const { path, players, tournament, change } = useDay();
  const [search, setSearch] = useState("");
  const [show, setShow] = useState<"all" | "expected">("all");
  // A tap shows at once, since a queue at the door does not wait for the Wi-Fi.
  const [tapped, setTapped] = useState<Record<string, Player["status"] | undefined>>({});
  const [failure, setFailure] = useState<string>();
  const [returning, setReturning] = useState<Player>();

  const sorted = useMemo(() => [...players].sort(byName), [players]);
  const children = sorted.map((child) => ({ ...child, status: tapped[child.id] ?? child.status }));
  const here = children.filter(({ status }) => status === "checked_in").length;
  const expected = children.filter(({ status }) => status === "registered");
  const matches = matcher(search);
  const expectedInView = expected.filter(({ name, school, division }) => matches(name, school, division));
  const narrowed = expectedInView.length < expected.length;
  const found = (show === "all" ? children : expected).filter(({ name, school, division }) =>
    matches(name, school, division),
  );

  const checkIn = (arrived: Player[]) =>
    change(api.post("/tournaments/{id}/players/check-in", { path, body: { player_ids: arrived.map(({ id }) => id) } }));

  async function tap(child: Player) {
    if (tapped[child.id]) return;
    if (!isPlaying(child)) return setReturning(child);
    const status = child.status === "checked_in" ? "registered" : "checked_in";
    setTapped((before) => ({ ...before, [child.id]: status }));
    try {
      await change(api.patch("/players/{id}", { path: { id: child.id }, body: { status } }));
    } catch (error) {
      setFailure(`The tap on ${isolated(child.name)} was not saved. ${explain(error)}`);
    }
    setTapped((before) => ({ ...before, [child.id]: undefined }));
  }

  return (
    <>
      <div class="card stack">
        <div class="spread">
          <p class="arrivals" role="status">
            <b>{number(here)}</b> of {number(here + expected.length)} here
          </p>
          {expected.length > 0 && !tournament.final && (
            <div class="row">
              <Confirm
                size="small"
                disabled={expectedInView.length === 0}
                question={`Check in ${childCount(expectedInView.length)}?`}
                about={`This checks in ${names(expectedInView)}.`}
                submit="Check them in"
                work={() => checkIn(expectedInView)}
              >
                {narrowed ? `Check in the ${number(expectedInView.length)} shown` : "Everyone is here"}
              </Confirm>
              <Confirm
                size="small"
                disabled={here === 0 || narrowed}
                question={`Mark ${childCount(expected.length)} absent?`}
                about={
                  <>
                    <p>{names(expected)} will not be seated. Anyone who turns up can still be checked in.</p>
                    <OutOfContact />
                  </>
                }
                submit="Mark absent"
                work={() => change(api.post("/tournaments/{id}/players/mark-absent", { path, body: {} }))}
              >
                The rest are absent
              </Confirm>
            </div>
          )}
        </div>
        <Meter done={here} of={here + expected.length} />
        {expected.length > 0 && (
          <p class="soft small">Children who are expected get a seat too, until you mark them absent.</p>
        )}
      </div>
      {failure && <Notice tone="bad">{failure}</Notice>}
      <div class="spread">
        <Search label="Find a child or a school" value={search} onValue={setSearch} />
        <Tabs
          label="Show"
          value={show}
          onValue={setShow}
          options={[
            ["all", "All children"],
            ["expected", `Still expected (${number(expected.length)})`],
          ]}
        />
      </div>
      {found.length === 0 && (
        <Empty icon={search ? "search" : "check"} title={search ? "Nobody by that name" : "Nobody else is expected"}>
          <p>{search ? "Try fewer letters, or add the child." : "Go on to the seating."}</p>
        </Empty>
      )}
      <Paged items={found} size={60} what="children" filter={search + show}>
        {(page) => (
          <ul class="tiles name-tags">
            {page.map((child) => (
              <li key={child.id}>
                <NameTag child={child} disabled={tournament.final} onTap={() => tap(child)} />
              </li>
            ))}
          </ul>
        )}
      </Paged>
      {returning && (
        <FormDialog
          title={`Check ${isolated(returning.name)} in?`}
          submit="Check in"
          work={() => checkIn([returning])}
          onClose={() => setReturning(undefined)}
        >
          <p>This child is marked “{statusName(returning.status)}”, and will now get a seat.</p>
          <OutOfContact />
        </FormDialog>
      )}
    </>
  );
}

function NameTag({ child, disabled, onTap }: { child: Player; disabled: boolean; onTap(): void }) {
  const here = child.status === "checked_in";
  return (
    <button type="button" class="name-tag" aria-pressed={here} disabled={disabled} onClick={onTap}>
      <span class="name-tag-box">{here ? <Icon name="check" /> : !isPlaying(child) && <Icon name="pass" />}</span>
      <span>
        <Name of={child} />
        <span class="name-tag-about">
          {dotted(!isPlaying(child) && statusName(child.status), child.division, child.school)}
        </span>
      </span>
    </button>
  );
}
