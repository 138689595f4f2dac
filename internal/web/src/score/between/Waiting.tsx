import { Button } from "../../shared/ui/Button";
import { Empty, Loading, Notice } from "../../shared/ui/Notice";
import type { AppState } from "../frame/appState";
import { Frame } from "../frame/Frame";
import { entries, Held } from "../frame/OutboxStatus";
import type { StoredGame } from "../state/saved";
import { moveOn } from "../state/stage";

/** The table has no game to score. */
export function Waiting({ app, why }: { app: AppState; why: "loading" | "no game yet" | "done" }) {
  const { outbox, connection } = app.tablet;
  const waiting = outbox.in("waiting").length;
  const offline = connection.status === "offline";
  return (
    <Frame app={app}>
      <section class="between">
        {why === "loading" && <Loading>Loading this table's games…</Loading>}
        {why === "no game yet" && (
          <Empty icon="clock" title="No game at this table yet">
            <p>When the organizer seats the next round, the players' names appear here by themselves.</p>
          </Empty>
        )}
        {why === "done" && (
          <Empty icon="ribbon" title="That's every game. Thank you!">
            {waiting === 0 && app.tablet.held().length === 0 && <p>All the scores are with the organizer.</p>}
          </Empty>
        )}
        <Held tablet={app.tablet} />
        {waiting > 0 ? (
          <Notice tone="warn" icon="offline">
            This tablet still has {entries(waiting)} to send. Keep this page open, and bring it near the Wi-Fi.
          </Notice>
        ) : (
          offline &&
          why !== "done" && (
            <Notice tone="warn" icon="offline">
              No connection. Bring the tablet near the Wi-Fi.
            </Notice>
          )
        )}
      </section>
    </Frame>
  );
}

export function CalledOff({ app, stored }: { app: AppState; stored: StoredGame }) {
  return (
    <Frame app={app} round={stored.game.round}>
      <section class="between">
        <Empty icon="people" title="The organizer has called this game off">
          <p>Its turns are kept, but they do not count.</p>
        </Empty>
        <Button kind="primary" size="large" icon="next" onClick={() => moveOn(app.tablet, stored)}>
          Next game
        </Button>
      </section>
    </Frame>
  );
}
