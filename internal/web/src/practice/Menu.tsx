import { useState } from "preact/hooks";
import { Answered, useAnswer } from "../shared/practice/asking";
import { GameList } from "../shared/practice/GameList";
import { at } from "../shared/practice/place";
import { Shell } from "../shared/practice/Shell";
import { linkKey } from "../shared/practice/session";
import { Button } from "../shared/ui/Button";
import { Dialog } from "../shared/ui/Dialog";
import { Icon, type IconName } from "../shared/ui/Icon";
import { api, forget, tokenKey } from "./client";
import "./menu.css";

const doors: { href: string; icon: IconName; name: string; about: string }[] = [
  { href: "#against=friends", icon: "people", name: "Play with friends", about: "Take turns round this screen." },
  { href: "#against=computer", icon: "screen", name: "Play the computer", about: "Easy, medium or hard." },
  { href: "#explore", icon: "search", name: "Explore the numbers", about: "What can three dice make?" },
  { href: "/race", icon: "flag", name: "The race game", about: "Times tables, from Start to WIN!" },
];

export function Menu() {
  const recent = useAnswer("games", () => api.get("/games", { query: { limit: 6 } }));
  const [leaving, setLeaving] = useState(false);
  const tools =
    tokenKey() === linkKey ? (
      <Button kind="quiet" size="small" onClick={() => setLeaving(true)}>
        Leave
      </Button>
    ) : (
      <a class="button button-small" href="/coach">
        Coach's page
      </a>
    );
  return (
    <Shell title="Practice" tools={tools}>
      <ul class="bare doors">
        {doors.map((door, i) => (
          <li key={door.href}>
            <a class={`door seat-${i + 1}`} href={door.href}>
              <span class="door-picture">
                <Icon name={door.icon} />
              </span>
              <span>
                <strong>{door.name}</strong> {door.about}
              </span>
            </a>
          </li>
        ))}
      </ul>
      <section class="card stack">
        <h2>Latest games</h2>
        <Answered answer={recent} wait="Looking for games…">
          {({ items }) =>
            items.length > 0 ? (
              <GameList games={items} link={(game) => at({ game })} />
            ) : (
              <p class="soft">None yet. Start one above, and it will wait here if you stop halfway.</p>
            )
          }
        </Answered>
      </section>
      {leaving && (
        <Dialog
          title="Leave this practice?"
          onClose={() => setLeaving(false)}
          actions={
            <Button kind="danger" onClick={() => api.delete("/sessions/current").then(forget, forget)}>
              Yes, leave
            </Button>
          }
        >
          <p>The games are kept. To come back, you will need the link or its code.</p>
        </Dialog>
      )}
    </Shell>
  );
}
