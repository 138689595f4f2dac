import { Afresh } from "../shared/data/Afresh";
import { usePage } from "../shared/fragment";
import { JoinForm } from "../shared/practice/JoinForm";
import { usePlayer, type Who } from "../shared/practice/player";
import { Icon } from "../shared/ui/Icon";
import { Cards } from "./cards/Cards";
import { Home } from "./home/Home";
import { Paper } from "./paper/Paper";
import { Play } from "./play/Play";
import "./app.css";

export function App() {
  const place = usePage();
  const { who, token } = usePlayer();
  const atHome = !["race", "cards", "paper"].some((name) => place.has(name));
  const exit =
    who === "organizer" ? { href: "/desk#page=practice", words: "Desk" } : { href: "/practice", words: "Practice" };
  return (
    <>
      <header class="top">
        <a class="button button-quiet" href={atHome ? exit.href : "#home"}>
          <Icon name="back" />
          {atHome ? exit.words : "Menu"}
        </a>
        <h1>
          <Icon name="flag" /> The Great Race
        </h1>
      </header>
      <Afresh key={token}>
        <Page place={place} who={who} />
      </Afresh>
    </>
  );
}

function Page({ place, who }: { place: URLSearchParams; who: Who }) {
  const race = place.get("race");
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
  if (race) return <Play key={race} id={race} />;
  return place.has("cards") && who === "organizer" ? <Cards /> : <Home who={who} />;
}
