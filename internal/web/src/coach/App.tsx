import { usePlace } from "../shared/practice/place";
import { Shell } from "../shared/practice/Shell";
import { Empty } from "../shared/ui/Notice";
import { tokenKey } from "./client";
import { Home } from "./Home";
import { Replay } from "./Replay";
import { Report } from "./Report";

export function App() {
  const place = usePlace();
  const [child, game] = [place.get("child"), place.get("replay")];
  if (!tokenKey()) {
    return (
      <Shell title="Coach">
        <Empty icon="people" title="This page is for coaches">
          <p>Sign in at the organizer's desk, then come back.</p>
          <a class="button button-primary" href="/desk">
            Go to the desk
          </a>
        </Empty>
      </Shell>
    );
  }
  if (child) return <Report key={child} id={child} />;
  return game ? <Replay key={game} id={game} /> : <Home />;
}
