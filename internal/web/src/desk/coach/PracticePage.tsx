import { useState } from "preact/hooks";
import { api, useToken } from "../../shared/api/session";
import { Loaded, useLoad } from "../../shared/data/load";
import { usePages } from "../../shared/data/usePages";
import { ActionButton } from "../../shared/forms/actions";
import { Search } from "../../shared/forms/inputs";
import { href } from "../../shared/fragment";
import { matcher } from "../../shared/lists";
import { Card } from "../../shared/page/blocks";
import { Frame } from "../../shared/page/Frame";
import { type Child, knownChildren } from "../../shared/practice/children";
import { GameList } from "../../shared/practice/GameList";
import { Line, Listing } from "../../shared/practice/Listing";
import { keptForChildren, link, playAsOrganizer } from "../../shared/practice/player";
import { Icon } from "../../shared/ui/Icon";
import { Notice } from "../../shared/ui/Notice";
import { count, dotted } from "../../shared/words";
import { ChildDoubles } from "../merge/MergeChildren";
import { Seasons } from "../season/Seasons";
import { Boards } from "./Boards";
import { Links } from "./Links";

/** The desk's Practice section: ways to play, links for children, their reports, and replays. */
export function PracticePage() {
  const children = useLoad(["children"], () => knownChildren(api));
  return (
    <Frame title="Practice">
      <div class="spread heading">
        <h1>Practice</h1>
        <div class="row">
          <a class="button button-primary" href="/practice">
            <Icon name="play" /> Play a practice game
          </a>
          <a class="button" href="/race">
            <Icon name="flag" /> Play the race
          </a>
        </div>
      </div>
      <KeptForChildren />
      <Seasons />
      <div class="halves">
        <Card top title="Children's reports" icon="people">
          <Loaded load={children} wait="Finding the children…">
            {(all) => <Children all={all} />}
          </Loaded>
        </Card>
        <div class="stack">
          <Links />
          <Games />
          <Boards />
        </div>
      </div>
    </Frame>
  );
}

/** The one way back to playing as the organizer, in a browser where children have used a link. */
function KeptForChildren() {
  const token = useToken(link);
  if (!keptForChildren()) return null;
  return (
    <Notice>
      <div class="spread">
        <p>
          {token
            ? "This browser plays through a practice link. If you play as yourself, children here will need its code again."
            : "Children used a practice link in this browser, so the games now ask for a code."}
        </p>
        <ActionButton size="small" work={playAsOrganizer}>
          Play as myself
        </ActionButton>
      </div>
    </Notice>
  );
}

const mostShown = 40;

function Children({ all }: { all: Child[] }) {
  const [typed, setTyped] = useState("");
  if (all.length === 0) return <p class="soft">Nobody yet. Play a practice game, or give a tournament its roster.</p>;
  const matches = matcher(typed);
  const found = all.filter(({ name }) => matches(name));
  return (
    <>
      <div>
        <Search label="Find a child" value={typed} onValue={setTyped} />
      </div>
      <ChildDoubles />
      <Listing>
        {found.slice(0, mostShown).map(({ child_id, name, games, known_from }) => (
          <Line
            key={child_id}
            href={href({ child: child_id })}
            name={name}
            detail={dotted(count(games, "game"), known_from)}
          />
        ))}
      </Listing>
      {found.length === 0 && <p class="soft">No name has that in it. Try fewer letters.</p>}
      {found.length > mostShown && <p class="soft">And {found.length - mostShown} more. Type a name to find one.</p>}
    </>
  );
}

function Games() {
  const games = usePages(["games"], (cursor) => api.get("/games", { query: { cursor, limit: cursor ? 30 : 10 } }));
  return (
    <Card top title="Replays" icon="sheet">
      <Loaded load={games} wait="Finding the games…">
        {({ items }) =>
          items.length === 0 ? (
            <p class="soft">Play a practice game, and see the best move of every turn here.</p>
          ) : (
            <GameList games={items} link={(replay) => href({ replay })} />
          )
        }
      </Loaded>
      {games.more && <ActionButton work={games.more}>Earlier games</ActionButton>}
    </Card>
  );
}
