import { Afresh } from "../shared/data/Afresh";
import { usePage } from "../shared/fragment";
import { JoinForm } from "../shared/practice/JoinForm";
import { usePlayer } from "../shared/practice/player";
import { Shell } from "../shared/practice/Shell";
import { Explorer } from "./explorer/Explorer";
import { Menu } from "./Menu";
import { Table } from "./play/Table";
import { SetUp } from "./setup/SetUp";
import { WarmUp } from "./warmup/WarmUp";

export function App() {
  const place = usePage();
  const { who, token } = usePlayer();
  const code = place.get("code") ?? "";
  if (who !== "nobody" && !code) {
    return (
      <Afresh key={token}>
        <Page place={place} />
      </Afresh>
    );
  }
  return (
    <Shell title="Practice">
      <div class="narrow">
        <JoinForm key={code} title="Ready to roll?" code={code} />
      </div>
    </Shell>
  );
}

function Page({ place }: { place: URLSearchParams }) {
  const [game, opponent] = [place.get("game"), place.get("against")];
  if (game) return <Table key={game} id={game} />;
  if (opponent) return <SetUp key={opponent} computer={opponent === "computer"} />;
  if (place.has("warm-up")) return <WarmUp />;
  return place.has("explore") ? <Explorer /> : <Menu />;
}
