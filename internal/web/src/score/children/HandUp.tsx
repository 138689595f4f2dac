import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { Badge } from "../../shared/ui/Notice";
import type { Tablet } from "../state/tablet";
import { takeBackCall } from "./hand";
import type { Hand, Memory } from "./memory";
import { useWithin } from "./useWithin";

const slipMs = 5_000;

/** Fills the screen, to be seen across a room, and so that nobody studies the board while the clock stands. */
export function HandUp({ tablet, memory, hand }: { tablet: Tablet; memory: Memory; hand: Hand }) {
  const couldBeSlip = useWithin(slipMs, hand.at);
  const offline = tablet.connection.status === "offline";
  return (
    <section class="between hand-up">
      <Icon name="hand" />
      <h2>{hand.heard && !offline ? "A judge is coming" : "Put your hand up!"}</h2>
      <div class="hand-up-notes">
        {hand.stoppedClock && <Badge icon="pause">The clock has stopped</Badge>}
        {offline && (
          <Badge tone="warn" icon="offline">
            No Wi-Fi. Judge, use this screen.
          </Badge>
        )}
      </div>
      <div class="hand-up-slip">
        {couldBeSlip && (
          <Button size="large" icon="back" onClick={() => takeBackCall(memory, hand)}>
            Oops, no judge
          </Button>
        )}
      </div>
    </section>
  );
}
