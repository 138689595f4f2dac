import { useState } from "preact/hooks";
import type { Schema } from "../../shared/api/types";
import { warn } from "../../shared/chime";
import { Failure, useAction } from "../../shared/data/action";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { Icon } from "../../shared/ui/Icon";
import { Loading } from "../../shared/ui/Notice";
import type { AppState } from "../frame/appState";
import type { Place } from "../state/saved";
import type { Tablet } from "../state/tablet";
import { setHand, timeoutMs, useJudgePin, usePolling } from "./calls";
import "./judge.css";

type Hand = Schema<"Hand">;

/** The event stream tells a tablet only of games that it has loaded, so hands are asked for. */
const pollMs = 3_000;

/** What an adult with a pass for all tables gets as a judge: the raised hands above every screen, and the PIN. */
export function useJudging(tablet: Tablet): Pick<AppState, "above" | "judgePin"> {
  const pass = tablet.saved.session?.pass;
  const judges = pass?.tables.length === 0 && pass.scored_by !== "children" && !tablet.connection.passEnded;
  const judgePin = useJudgePin(tablet, judges);
  const [hands, setHands] = useState<Hand[]>([]);
  /** Where this phone was before it answered a call. */
  const [away, setAway] = useState<{ from?: Place }>();

  usePolling(judges, pollMs, async () => {
    if (!pass) return;
    const { items } = await tablet.api.get("/tournaments/{id}/hands", { path: { id: pass.tournament_id }, timeoutMs });
    if (tablet.saved.sound && items.some(({ id }) => !hands.some((hand) => hand.id === id))) warn();
    setHands(items);
  });

  function answer({ table, round, game_id }: Hand): void {
    setAway(away ?? { from: tablet.saved.place });
    tablet.save({ place: { table, round, gameId: game_id } });
  }

  function goBack(): void {
    tablet.save({ place: away?.from });
    setAway(undefined);
  }

  async function lower(hand: Hand): Promise<void> {
    await setHand(tablet, { id: hand.id, gameId: hand.game_id }, false);
    setHands((before) => before.filter(({ id }) => id !== hand.id));
    if (away) goBack();
  }

  const above = judges && hands.length > 0 && (
    <Hands tablet={tablet} hands={hands} onAnswer={answer} onLower={lower} onBack={away && goBack} />
  );
  return { above, judgePin };
}

interface Props {
  tablet: Tablet;
  hands: Hand[];
  onAnswer(hand: Hand): void;
  onLower(hand: Hand): Promise<void>;
  onBack?(): void;
}

function Hands({ tablet, hands, onAnswer, onLower, onBack }: Props) {
  const action = useAction();
  const here = hands.find((hand) => hand.game_id === tablet.saved.place?.gameId);
  // The table plays on from the version at which its hand comes down, so the mend must arrive first.
  const sending = here && tablet.outbox.of(here.game_id).some(({ state }) => state === "waiting");
  // A change to an older copy of the game would give it two versions.
  const stored = here && tablet.saved.games[here.game_id];
  const behind = here && onBack && !sending && !stored?.held && (stored?.game.version ?? -1) < here.game_version;
  return (
    <>
      {behind && (
        <Dialog title={`Table ${here.table}`} onClose={onBack}>
          <Loading>Fetching the latest turns…</Loading>
        </Dialog>
      )}
      <div class="hands" role="status">
        <Icon name="hand" />
        {here ? (
          <Button
            size="small"
            kind="primary"
            busy={action.busy || sending}
            onClick={() => action.run(() => onLower(here))}
          >
            {sending ? "Sending your fix…" : "Lower the hand"}
          </Button>
        ) : (
          <b>A judge, please!</b>
        )}
        {hands
          .filter((hand) => hand !== here)
          .map((hand) => (
            <Button key={hand.id} size="small" icon="next" onClick={() => onAnswer(hand)}>
              Go to table {hand.table}
            </Button>
          ))}
      </div>
      <Failure action={action} />
    </>
  );
}
