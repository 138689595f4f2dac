import { useEffect, useState } from "preact/hooks";
import { Icon } from "../shared/ui/Icon";
import { Empty } from "../shared/ui/Notice";
import { Cards } from "./cards/Cards";
import { Home } from "./home/Home";
import { Paper } from "./paper/Paper";
import { Play } from "./play/Play";
import { signedOut, type Visitor, visitor } from "./session";
import "./app.css";

function locate() {
  return { place: new URLSearchParams(location.hash.slice(1)), who: visitor() };
}

export function App() {
  const [{ place, who }, setWhere] = useState(locate);
  useEffect(() => {
    const move = () => {
      setWhere(locate());
      scrollTo(0, 0);
    };
    const events = ["hashchange", signedOut];
    for (const name of events) addEventListener(name, move);
    return () => {
      for (const name of events) removeEventListener(name, move);
    };
  }, []);

  const atHome = !["race", "cards", "paper"].some((name) => place.has(name));
  const exit = who === "child" ? { href: "/practice", words: "Practice" } : { href: "/desk", words: "Desk" };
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
      <View key={who} place={place} who={who} />
    </>
  );
}

function View({ place, who }: { place: URLSearchParams; who: Visitor }) {
  const race = place.get("race");
  if (place.has("paper")) return <Paper who={who} />;
  if (who === "stranger") return <Stranger />;
  if (race) return <Play key={race} id={race} />;
  return place.has("cards") && who === "organizer" ? <Cards /> : <Home who={who} />;
}

function Stranger() {
  return (
    <main class="page">
      <Empty icon="flag" title="Ready to race?">
        <p>To play on this screen, open the practice link that your coach gave you. An organizer can sign in.</p>
        <div class="row">
          <a class="button button-primary" href="/practice">
            I have a practice code
          </a>
          <a class="button" href="/desk">
            Sign in
          </a>
          <a class="button" href="#paper">
            <Icon name="print" /> Print the game
          </a>
        </div>
      </Empty>
    </main>
  );
}
