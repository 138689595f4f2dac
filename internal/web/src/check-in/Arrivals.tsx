import { useState } from "preact/hooks";
import { explain } from "../shared/api/client";
import type { Session } from "../shared/api/session";
import type { Schema } from "../shared/api/types";
import { useLive } from "../shared/data/live";
import { Loaded, useLoad } from "../shared/data/load";
import { ActionButton, Confirm } from "../shared/forms/actions";
import { Search } from "../shared/forms/inputs";
import { byName, matcher } from "../shared/lists";
import { Heading } from "../shared/page/blocks";
import { BannerTitle, Frame } from "../shared/page/Frame";
import { Meter } from "../shared/ui/Meter";
import { Name } from "../shared/ui/Name";
import { Badge, Empty, Notice } from "../shared/ui/Notice";
import { Paged } from "../shared/ui/Paged";
import { isolated, number, numbered } from "../shared/words";
import "./arrivals.css";

type Child = Schema<"Player">;

/** The roster's names, for a volunteer at the door. Whatever would move a child who is playing is left to the desk. */
export function Arrivals({ session, pass }: { session: Session; pass: Schema<"Post"> }) {
  const { api } = session;
  const path = { id: pass.tournament_id };
  const roster = useLoad(["roster"], async () => {
    const { items } = await api.get("/tournaments/{id}/players", { path });
    return items
      .filter(({ erased }) => !erased)
      .map(numbered)
      .sort(byName);
  });
  const { connected } = useLive({ api, events: `/tournaments/${path.id}/events`, restMs: 400 }, async (gameIds) =>
    gameIds ? undefined : roster.reload(),
  );

  async function mark(child: Child, here: boolean): Promise<void> {
    const timeoutMs = 15_000;
    const request = here
      ? api.post("/tournaments/{id}/players/check-in", { path, body: { player_ids: [child.id] }, timeoutMs })
      : api.delete("/players/{id}/check-in", { path: { id: child.id }, timeoutMs });
    await request.catch((error: unknown) => {
      throw new Error(`Nothing has changed for ${isolated(child.name)}. ${explain(error)}`);
    });
    await roster.reload();
  }

  return (
    <Frame title="Check-in" narrow banner={<BannerTitle name={pass.tournament_name} />}>
      <Heading title="Check-in" about="Find each child who arrives, and tap Check in." />
      {!connected && (
        <Notice tone="warn" icon="offline">
          <b>The server cannot be reached.</b> Note who arrives on paper until it is back.
        </Notice>
      )}
      <Loaded load={roster} wait="Loading the names…">
        {(all) => <Names all={all} mark={mark} />}
      </Loaded>
      <div class="row">
        <Confirm
          kind="quiet"
          question="Sign out?"
          about="You will need the code to come back."
          submit="Yes, sign out"
          work={() => session.signOut()}
        >
          Sign out
        </Confirm>
      </div>
    </Frame>
  );
}

function Names({ all, mark }: { all: Child[]; mark(child: Child, here: boolean): Promise<void> }) {
  const [search, setSearch] = useState("");
  const matches = matcher(search);
  const found = all.filter(({ name, division }) => matches(name, division));
  const here = all.filter(({ status }) => status === "checked_in").length;
  const expected = here + all.filter(({ status }) => status === "registered").length;
  return (
    <div class="card stack">
      <p role="status">
        <b>{number(here)}</b> of {number(expected)} here
      </p>
      <Meter done={here} of={expected} />
      <div class="row">
        <Search label="Find a child" value={search} onValue={setSearch} />
      </div>
      {found.length === 0 && (
        <Empty icon="search" title={search ? "Nobody by that name" : "No names yet"}>
          <p>{search && "Try fewer letters. "}A child who is not on the list goes to the organizer's desk.</p>
        </Empty>
      )}
      <Paged items={found} size={60} what="children" filter={search}>
        {(page) => (
          <ul class="lines arrivals">
            {page.map((child) => (
              <li key={child.id}>
                <p>
                  <Name of={child} />
                  <bdi class="soft small">{child.division}</bdi>
                </p>
                <Mark child={child} mark={(arrived) => mark(child, arrived)} />
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </div>
  );
}

/** Taking a check-in back asks first, so that a double tap cannot. */
function Mark({ child: { name, status }, mark }: { child: Child; mark(here: boolean): Promise<void> }) {
  if (status === "reserve" || status === "withdrawn") return <Badge tone="warn">Send to the desk</Badge>;
  if (status !== "checked_in") {
    return (
      <ActionButton kind="primary" aria-label={`Check in ${name}`} work={() => mark(true)}>
        Check in
      </ActionButton>
    );
  }
  return (
    <Confirm
      class="arrived"
      icon="check"
      aria-label={`Here: ${name}`}
      question={`Is ${isolated(name)} not here after all?`}
      about="The child goes back to being expected."
      submit="Take it back"
      work={() => mark(false)}
    >
      Here
    </Confirm>
  );
}
