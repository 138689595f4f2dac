import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../shared/ui/Icon";
import { classes } from "../../shared/words";
import type { AppState } from "../frame/appState";
import { Frame } from "../frame/Frame";
import { useJudgePin } from "../judge/calls";
import type { Stage } from "../state/stage";
import { ChildrenGame } from "./Game";
import { HandUp } from "./HandUp";
import { raiseHand, useHandReports } from "./hand";
import { JudgeBar, JudgeChoices, useIdle } from "./JudgeVisit";
import { useMemory } from "./memory";
import { PinDialog } from "./PinDialog";
import { Practice } from "./Practice";
import { Welcome } from "./Welcome";
import "./children.css";

/** A judge who walks away must not leave the table unlocked. */
const unlockedMs = 120_000;

interface Props {
  app: AppState;
  stage?: Stage;
  /** Another card was scanned in the middle of the game, which only a judge may follow. */
  link?: { follow(): void; forget(): void };
  adultScreen(app: AppState, stage: Stage | undefined): ComponentChildren;
}

/**
 * The table of children who score for themselves. They can only move a game forward. The menu, undo and corrections
 * are the adult's screens, which a judge unlocks with the PIN; a reload locks them again.
 */
export function ChildrenTable({ app, stage, link, adultScreen }: Props) {
  const { tablet } = app;
  const memory = useMemory(tablet);
  const pin = useJudgePin(tablet, true);
  const [visit, setVisit] = useState<"pin" | "choices" | "mending">();
  const leave = () => setVisit(undefined);
  useHandReports(tablet, memory);
  useIdle(visit !== undefined, unlockedMs, leave);

  const stored = stage && "stored" in stage ? stage.stored : undefined;
  const { hand } = memory.kept;

  const corner =
    stored && !hand ? (
      <button type="button" class="bar-button bar-judge" onClick={() => raiseHand(memory, stored.game.id)}>
        <Icon name="hand" /> Call a judge
      </button>
    ) : (
      <button type="button" class="bar-button" onClick={() => setVisit("pin")}>
        <Icon name="lock" /> I'm the judge
      </button>
    );
  const locked = { ...app, corner };

  function screen() {
    if (visit === "mending")
      return adultScreen({ ...app, above: <JudgeBar onDone={() => setVisit("choices")} /> }, stage);
    if (hand || visit === "choices") {
      return (
        <Frame app={locked} round={stored?.game.round}>
          {hand && <HandUp tablet={tablet} memory={memory} hand={hand} />}
        </Frame>
      );
    }
    if (stage?.name !== "names" && stage?.name !== "play") return adultScreen(locked, stage);
    const { game } = stage.stored;
    if (stage.name === "names") return <Welcome key={game.id} app={locked} memory={memory} game={game} />;
    const { turns, next } = tablet.sheet(game.id);
    const begun = memory.of(game.id).practiced || turns.length > 0 || !next;
    if (!begun) return <Practice key={game.id} app={locked} memory={memory} game={game} />;
    return <ChildrenGame key={game.id} app={locked} memory={memory} stored={stage.stored} />;
  }

  return (
    <div class={classes("whole-screen", visit !== "mending" && "children")}>
      {screen()}
      {link && <PinDialog memory={memory} pin={pin} onRight={link.follow} onClose={link.forget} />}
      {visit === "pin" && <PinDialog memory={memory} pin={pin} onRight={() => setVisit("choices")} onClose={leave} />}
      {visit === "choices" && (
        <JudgeChoices
          tablet={tablet}
          memory={memory}
          game={stage?.name === "play" ? stored?.game : undefined}
          onMend={() => setVisit("mending")}
          onDone={leave}
        />
      )}
    </div>
  );
}
