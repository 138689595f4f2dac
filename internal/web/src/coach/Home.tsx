import { useState } from "preact/hooks";
import type { Schema } from "../shared/api/types";
import { Answered, Trouble, useAnswer, useWork } from "../shared/practice/asking";
import { type Child, knownChildren, matching } from "../shared/practice/children";
import { GameList } from "../shared/practice/GameList";
import { at } from "../shared/practice/place";
import { Shell } from "../shared/practice/Shell";
import { Button } from "../shared/ui/Button";
import { TextField } from "../shared/ui/Field";
import { Icon } from "../shared/ui/Icon";
import { count } from "../shared/words";
import { api } from "./client";
import { Links } from "./Links";

export function Home() {
  const children = useAnswer("children", () => knownChildren(api));
  const games = useAnswer("games", () => api.get("/games", { query: { limit: 10 } }));
  const tools = (
    <>
      <a class="button button-small" href="/desk">
        Desk
      </a>
      <a class="button button-small button-primary" href="/practice">
        Play
      </a>
    </>
  );
  return (
    <Shell title="Coach" tools={tools}>
      <div class="halves">
        <section class="card stack">
          <h2>Children's reports</h2>
          <Answered answer={children} wait="Finding the children…">
            {(all) => <Children all={all} />}
          </Answered>
        </section>
        <div class="stack">
          <Links />
          <section class="card stack">
            <h2>Replays</h2>
            <Answered answer={games} wait="Finding the games…">
              {(first) => <Games first={first} />}
            </Answered>
          </section>
        </div>
      </div>
    </Shell>
  );
}

const mostShown = 40;

function Children({ all }: { all: Child[] }) {
  const [typed, setTyped] = useState("");
  if (all.length === 0) return <p class="soft">Nobody yet. Play a practice game, or add a roster at the desk.</p>;
  const found = matching(all, typed);
  return (
    <>
      <TextField label="Find a child" type="search" value={typed} onValue={setTyped} />
      <ul class="bare entries">
        {found.slice(0, mostShown).map((child) => (
          <li key={child.child_id}>
            <a class="entry" href={at({ child: child.child_id })}>
              <span>
                <strong>{child.name}</strong>
                <small>{[count(child.games, "game"), child.known_from].filter(Boolean).join(" · ")}</small>
              </span>
              <Icon name="next" />
            </a>
          </li>
        ))}
      </ul>
      {found.length === 0 && <p class="soft">No name has that in it. Try fewer letters.</p>}
      {found.length > mostShown && <p class="soft">And {found.length - mostShown} more. Type a name to find one.</p>}
    </>
  );
}

function Games({ first }: { first: Schema<"PageListedGame"> }) {
  const [{ items, next_cursor }, setPage] = useState(first);
  const { busy, failure, run } = useWork();
  if (items.length === 0) return <p class="soft">Play a practice game, and see the best move of every turn here.</p>;
  async function more() {
    const page = await api.get("/games", { query: { cursor: next_cursor, limit: 30 } });
    setPage({ ...page, items: [...items, ...page.items] });
  }
  return (
    <>
      <GameList games={items} link={(replay) => at({ replay })} />
      <Trouble failure={failure} />
      {next_cursor && (
        <Button busy={busy} onClick={() => run(more)}>
          Earlier games
        </Button>
      )}
    </>
  );
}
