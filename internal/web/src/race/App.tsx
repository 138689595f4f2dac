import { Afresh } from "../shared/data/Afresh";
import { usePage } from "../shared/fragment";
import { JoinForm } from "../shared/practice/JoinForm";
import { LinkNotice } from "../shared/practice/LinkNotice";
import { usePlayer, type Who } from "../shared/practice/player";
import { Icon } from "../shared/ui/Icon";
import { Cards } from "./cards/Cards";
import { Home } from "./home/Home";
import { Paper } from "./paper/Paper";
import { Play } from "./play/Play";
import { Top } from "./Top";
import "./app.css";

export function App() {
  const place = usePage();
  const { who, token } = usePlayer();
  const race = who !== "nobody" && !place.has("paper") && place.get("race");
  const atHome = !["race", "cards", "paper"].some((name) => place.has(name));
  const exit =
    who === "organizer" ? { href: "/desk#page=practice", words: "Desk" } : { href: "/practice", words: "Practice" };
  return (
    <Afresh key={token}>
      {race ? (
        <Play key={race} id={race} />
      ) : (
        <>
          <Top back={atHome ? exit : undefined} />
          <LinkNotice />
          <Page place={place} who={who} />
        </>
      )}
    </Afresh>
  );
}

function Page({ place, who }: { place: URLSearchParams; who: Who }) {
  if (place.has("paper")) return <Paper who={who} />;
  if (who === "nobody") {
    return (
      <main class="page page-narrow stack">
        <JoinForm title="Ready to race?" />
        <a class="button" href="#paper">
          <Icon name="print" /> Print the game
        </a>
      </main>
    );
  }
  return place.has("cards") && who === "organizer" ? <Cards /> : <Home who={who} />;
}
