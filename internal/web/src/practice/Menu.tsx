import { Loaded, useLoad } from "../shared/data/load";
import { Confirm } from "../shared/forms/actions";
import { href } from "../shared/fragment";
import { GameList } from "../shared/practice/GameList";
import { api, leaveLink, who } from "../shared/practice/player";
import { Shell } from "../shared/practice/Shell";
import { Icon, type IconName } from "../shared/ui/Icon";
import { EarlierGames } from "./EarlierGames";
import { useAge } from "./setup/age";
import { WhoPlays } from "./setup/WhoPlays";
import "./menu.css";

const activities: { href: string; icon: IconName; name: string; about: string }[] = [
  { href: "#against=friends", icon: "people", name: "Play with friends", about: "Take turns round this screen." },
  { href: "#against=computer", icon: "screen", name: "Play the computer", about: "Easy, medium or hard." },
  { href: "#warm-up=1", icon: "clock", name: "Two-minute warm-up", about: "Three dice. How many squares?" },
  { href: "#explore", icon: "search", name: "Explore the numbers", about: "What can three dice make?" },
  { href: "/race", icon: "flag", name: "The race game", about: "Times tables, from Start to WIN!" },
];

export function Menu() {
  const [age, setAge] = useAge();
  const recent = useLoad(["games"], () => api.get("/games", { query: { limit: 6 } }));
  const tools =
    who() === "child" ? (
      <Confirm
        kind="quiet"
        size="small"
        question="Leave this practice?"
        about="The games are kept. To come back, you will need the link or its code."
        submit="Yes, leave"
        danger
        work={leaveLink}
      >
        Leave
      </Confirm>
    ) : (
      <a class="button button-small" href="/desk#page=practice">
        Desk
      </a>
    );
  return (
    <Shell title="Practice" tools={tools}>
      <section class="card">
        <WhoPlays value={age} onValue={setAge} />
      </section>
      <ul class="bare activities">
        {activities.map((activity, i) => (
          <li key={activity.href}>
            <a class={`activity seat-${i + 1}`} href={activity.href}>
              <span class="activity-picture">
                <Icon name={activity.icon} />
              </span>
              <span>
                <strong>{activity.name}</strong> {activity.about}
              </span>
            </a>
          </li>
        ))}
      </ul>
      <section class="card stack">
        <h2>Latest games</h2>
        <Loaded load={recent} wait="Looking for games…">
          {({ items }) =>
            items.length > 0 ? (
              <GameList games={items} link={(game) => href({ game })} />
            ) : (
              <p class="soft">None yet. Start one above, and it will wait here if you stop halfway.</p>
            )
          }
        </Loaded>
      </section>
      {recent.data?.next_cursor && <EarlierGames before={recent.data.next_cursor} />}
    </Shell>
  );
}
