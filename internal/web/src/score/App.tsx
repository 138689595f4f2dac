import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import { Button } from "../shared/ui/Button";
import { Empty } from "../shared/ui/Notice";
import { Handover } from "./between/Handover";
import { Join, useLinkCode } from "./between/Join";
import { Names } from "./between/Names";
import { CalledOff, Waiting } from "./between/Waiting";
import { ChildrenTable } from "./children/ChildrenTable";
import type { AppState } from "./frame/appState";
import { Frame, Lobby } from "./frame/Frame";
import { Tables } from "./frame/Tables";
import { useJudging } from "./judge/useJudging";
import { Play } from "./play/Play";
import { useRelease, useWakeLock } from "./state/device";
import { type Stage, stageOf } from "./state/stage";
import { useReloadGuard } from "./state/stayOpen";
import { useScoringTab } from "./state/tab";
import { Tablet } from "./state/tablet";

export function App() {
  const [takeover, takeOver] = useScoringTab();
  if (takeover) return <Scoring key={takeover} />;
  return (
    <Lobby>
      <Empty icon="tablet" title="Scoring has moved to another tab">
        <p>One tab scores at a time, so that no turn is entered twice. Nothing is lost.</p>
        <Button kind="primary" size="large" onClick={takeOver}>
          Score in this tab
        </Button>
      </Empty>
    </Lobby>
  );
}

function useTablet(): Tablet {
  const [tablet] = useState(() => new Tablet());
  const [, redraw] = useReducer<number, void>((drawn) => drawn + 1, 0);
  useLayoutEffect(() => {
    tablet.start(redraw);
    return () => tablet.stop();
  }, [tablet]);
  return tablet;
}

function Scoring() {
  const tablet = useTablet();
  const { session, place } = tablet.saved;
  const [linkCode, forgetLink] = useLinkCode(tablet);
  const [wantsCode, setWantsCode] = useState(false);
  const [playsOn, setPlaysOn] = useState(false);
  const stage = place && stageOf(tablet, place);
  const byChildren = session?.pass.scored_by === "children";
  const linkNeedsJudge = byChildren && stage?.name === "play" && !tablet.connection.passEnded;
  const followsLink = linkCode !== undefined && !linkNeedsJudge;
  const joining = !session || followsLink || wantsCode || (Boolean(tablet.connection.passEnded) && !playsOn);
  const judging = useJudging(tablet);
  const updateReady = useRelease(!joining && stage?.name !== "play", tablet.connection.connections);
  useWakeLock();
  useReloadGuard(tablet.connection.status === "offline" || tablet.outbox.in("waiting").length > 0);

  if (joining) {
    const leave = (withoutPass: boolean) => {
      forgetLink();
      setWantsCode(false);
      setPlaysOn(withoutPass);
    };
    const onBack = session && (() => leave(Boolean(tablet.connection.passEnded)));
    return <Join key={linkCode} tablet={tablet} linkCode={linkCode} onJoined={() => leave(false)} onBack={onBack} />;
  }

  const app: AppState = { tablet, updateReady, onNewCode: () => setWantsCode(true), ...judging };
  if (!byChildren) return adultScreen(app, stage);
  const link = linkCode === undefined ? undefined : { follow: app.onNewCode, forget: forgetLink };
  return <ChildrenTable app={app} stage={stage} link={link} adultScreen={adultScreen} />;
}

function adultScreen(app: AppState, stage: Stage | undefined) {
  const { tablet } = app;
  switch (stage?.name) {
    case undefined:
      return (
        <Frame app={app}>
          <section class="between">
            <h2>Which table are you at?</h2>
            <Tables tablet={tablet} />
          </section>
        </Frame>
      );
    case "names":
      return <Names key={stage.stored.game.id} app={app} game={stage.stored.game} reseated={stage.reseated} />;
    case "play":
      return <Play key={stage.stored.game.id} app={app} stored={stage.stored} />;
    case "handover":
      return <Handover app={app} stored={stage.stored} />;
    case "called off":
      return <CalledOff app={app} stored={stage.stored} />;
    default:
      return <Waiting app={app} why={stage?.name ?? "loading"} />;
  }
}
