import { useMemo, useState } from "preact/hooks";
import { explain } from "../../shared/api/client";
import { api } from "../../shared/api/session";
import { Opens } from "../../shared/forms/actions";
import { Search, Tabs } from "../../shared/forms/inputs";
import { byName, matcher } from "../../shared/lists";
import { Heading } from "../../shared/page/blocks";
import { Icon } from "../../shared/ui/Icon";
import { Meter } from "../../shared/ui/Meter";
import { Name } from "../../shared/ui/Name";
import { Badge, Empty, Notice } from "../../shared/ui/Notice";
import { Paged } from "../../shared/ui/Paged";
import { childCount, dotted, isolated, names, number, wholeName } from "../../shared/words";
import { Arrives } from "../changes/Arrives";
import { ComingAndGoing } from "../changes/CameLate";
import { ConfirmReseat } from "../changes/ReseatDialog";
import { roomQuery } from "../changes/reseating";
import { isPlaying, type Player, useDay } from "../day/day";
import { Locked, Next } from "../day/links";
import { AddChild } from "../roster/AddChild";
import { statusName } from "../roster/status";
import { WaitingChildren } from "../todo/Waiting";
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
        <ComingAndGoing />
        {!tournament.final && tournament.rounds_seated === 0 && (
          <Opens icon="plus" dialog={(close) => <AddChild here onClose={close} />}>
            Add a child
          </Opens>
        )}
        <Next page="seating">Next: seating</Next>
      </Heading>
      <Locked />
      <WaitingChildren />
      <Arrivals />
    </>
  );
}

type Show = "all" | "expected" | "absent";

function Arrivals() {
  const day = useDay();
  const { path, players, tournament, change } = day;
  const [search, setSearch] = useState("");
  const [show, setShow] = useState<Show>("all");
  // A tap shows at once, since a queue at the door does not wait for the Wi-Fi.
  const [tapped, setTapped] = useState<Record<string, Player["status"] | undefined>>({});
  const [failure, setFailure] = useState<string>();
  const [returning, setReturning] = useState<Player>();

  const sorted = useMemo(() => [...players].sort(byName), [players]);
  const children = sorted.map((child) => ({ ...child, status: tapped[child.id] ?? child.status }));
  const here = children.filter(({ status }) => status === "checked_in").length;
  const expected = children.filter(({ status }) => status === "registered");
  const absent = children.filter(({ status, erased }) => status === "absent" && !erased);
  const matches = matcher(search);
  const inView = ({ name, school, division }: Player) => matches(name, school, division);
  const found = { all: children, expected, absent }[show].filter(inView);
  const arriving = (show === "absent" ? absent : expected).filter(inView);
  const narrowed = show === "absent" || arriving.length < expected.length;
  const waiting = new Set(day.todo.waiting.map(({ player_id }) => player_id));

  async function tap(child: Player) {
    if (tapped[child.id]) return;
    if (!isPlaying(child)) return setReturning(child);
    const status = child.status === "checked_in" ? "registered" : "checked_in";
    setTapped((before) => ({ ...before, [child.id]: status }));
    try {
      // The child has a seat either way, and another tap is all the undo that this needs, so the reply is dropped.
      const request = api.patch("/players/{id}", { path: { id: child.id }, query: roomQuery([]), body: { status } });
      await change(request.then(() => undefined));
    } catch (error) {
      setFailure(`The tap on ${isolated(wholeName(child))} was not saved. ${explain(error)}`);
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
          {!tournament.final && (
            <div class="row">
              <ConfirmReseat
                size="small"
                disabled={arriving.length === 0}
                question={`Check in ${childCount(arriving.length)}?`}
                about={`This checks in ${names(arriving)}.`}
                submit="Check them in"
                send={(query) =>
                  api.post("/tournaments/{id}/players/check-in", {
                    path,
                    query,
                    body: { player_ids: arriving.map(({ id }) => id) },
                  })
                }
              >
                {narrowed ? `Check in the ${number(arriving.length)} shown` : "Everyone is here"}
              </ConfirmReseat>
              <ConfirmReseat
                size="small"
                disabled={here === 0 || expected.length === 0 || narrowed}
                question={`Mark ${childCount(expected.length)} absent?`}
                about={`${names(expected)} will not be seated. Anyone who turns up can still be checked in.`}
                submit="Mark absent"
                send={(query) => api.post("/tournaments/{id}/players/mark-absent", { path, query, body: {} })}
              >
                The rest are absent
              </ConfirmReseat>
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
            ["absent", `Absent (${number(absent.length)})`],
          ]}
        />
      </div>
      {found.length === 0 && (
        <Empty
          icon={search ? "search" : "check"}
          title={search ? "Nobody by that name" : show === "absent" ? "Nobody is absent" : "Nobody else is expected"}
        >
          <p>{search ? "Try fewer letters, or add the child." : "Go on to the seating."}</p>
        </Empty>
      )}
      <Paged items={found} size={60} what="children" filter={search + show}>
        {(page) => (
          <ul class="tiles name-tags">
            {page.map((child) => (
              <li key={child.id}>
                <NameTag
                  child={child}
                  waiting={waiting.has(child.id)}
                  disabled={tournament.final}
                  onTap={() => tap(child)}
                />
              </li>
            ))}
          </ul>
        )}
      </Paged>
      {returning && <Arrives child={returning} onClose={() => setReturning(undefined)} />}
    </>
  );
}

interface NameTagProps {
  child: Player;
  waiting: boolean;
  disabled: boolean;
  onTap(): void;
}

function NameTag({ child, waiting, disabled, onTap }: NameTagProps) {
  const here = child.status === "checked_in";
  return (
    <button type="button" class="name-tag" aria-pressed={here} disabled={disabled} onClick={onTap}>
      <span class="name-tag-box">{here ? <Icon name="check" /> : !isPlaying(child) && <Icon name="pass" />}</span>
      <span>
        <Name of={child} />
        <span class="name-tag-about">
          {dotted(!isPlaying(child) && statusName(child.status), child.division, child.school)}
        </span>
        {waiting && (
          <Badge tone="warn" icon="clock">
            Waiting for a table
          </Badge>
        )}
      </span>
    </button>
  );
}
