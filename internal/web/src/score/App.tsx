import { useLayoutEffect, useReducer, useState } from "preact/hooks";
import { Button } from "../shared/ui/Button";
import { Empty } from "../shared/ui/Notice";
import { Handover } from "./between/Handover";
import { Join, useLinkCode } from "./between/Join";
import { Names } from "./between/Names";
import { Tables } from "./between/Tables";
import { CalledOff, Waiting } from "./between/Waiting";
import { Frame, Lobby, type Shell } from "./frame/Frame";
import { Play } from "./play/Play";
import { useRelease, useWakeLock } from "./state/device";
import { stageOf } from "./state/stage";
import { useScoringTab } from "./state/tab";
import { Tablet } from "./state/tablet";

export function App() {
  const [spell, takeOver] = useScoringTab();
  if (spell) return <Scoring key={spell} />;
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
  const joining = !session || linkCode !== undefined || wantsCode || (Boolean(tablet.link.passEnded) && !playsOn);
  const stage = place && stageOf(tablet, place);
  const updateReady = useRelease(!joining && stage?.name !== "play", tablet.link.connections);
  useWakeLock();

  if (joining) {
    const leave = (withoutPass: boolean) => {
      forgetLink();
      setWantsCode(false);
      setPlaysOn(withoutPass);
    };
    const onBack = session && (() => leave(Boolean(tablet.link.passEnded)));
    return <Join key={linkCode} tablet={tablet} linkCode={linkCode} onJoined={() => leave(false)} onBack={onBack} />;
  }

  const shell: Shell = { tablet, updateReady, onNewCode: () => setWantsCode(true) };
  switch (stage?.name) {
    case undefined:
      return (
        <Frame shell={shell}>
          <section class="between">
            <h2>Which table are you at?</h2>
            <Tables tablet={tablet} />
          </section>
        </Frame>
      );
    case "names":
      return <Names key={stage.kept.game.id} shell={shell} game={stage.kept.game} reseated={stage.reseated} />;
    case "play":
      return <Play key={stage.kept.game.id} shell={shell} kept={stage.kept} />;
    case "handover":
      return <Handover shell={shell} kept={stage.kept} />;
    case "called off":
      return <CalledOff shell={shell} kept={stage.kept} />;
    default:
      return <Waiting shell={shell} why={stage?.name ?? "loading"} />;
  }
}
