import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../../shared/api/types";
import { type Load, LoadFailure, useLoad } from "../../shared/data/load";
import { claimOf } from "../../shared/game/attempt";
import { leavesDice } from "../../shared/game/judge";
import { challengers, latest, tell, undisclosed } from "../../shared/game/story";
import { isFree } from "../../shared/game/useAttempt";
import { api } from "../../shared/practice/player";
import { Shell } from "../../shared/practice/Shell";
import { Sized } from "../../shared/practice/Sized";
import { gameName } from "../../shared/practice/words";
import { Board } from "../../shared/ui/Board";
import { Button } from "../../shared/ui/Button";
import { Loading } from "../../shared/ui/Notice";
import { isJunior } from "../setup/age";
import { ReadAloud, Say } from "../voice/ReadAloud";
import { Best } from "./Best";
import { Between } from "./Between";
import { useDiceKind } from "./diceKind";
import { Finish } from "./Finish";
import { Help } from "./Help";
import { OwnTurn, Steal } from "./Move";
import { News, Scores } from "./Scores";
import { Starter } from "./Starter";
import { useGame } from "./useGame";
import { useDraft, useTurn } from "./useTurn";
import "./table.css";

export function Table({ id }: { id: string }) {
  const load = useLoad(["games", id], () => api.get("/games/{id}", { path: { id } }));
  if (load.data) return <Playing game={load.data} load={load} />;
  return (
    <Shell title="Contig" back="Menu">
      {load.error ? <LoadFailure load={load} /> : <Loading>Setting out the board…</Loading>}
    </Shell>
  );
}

function Playing({ game, load }: { game: Game; load: Load<Game> }) {
  const play = useGame(game, load);
  const { thinking } = play;
  const [diceKind, setDiceKind] = useDiceKind();
  const [dialog, setDialog] = useState<"help" | "best">();
  const [draft, change] = useDraft(game);
  const turn = useTurn(play, draft, change);
  // On a phone the keys are below the board, and what a move changes is above them.
  // biome-ignore lint/correctness/useExhaustiveDependencies: the version stands for the whole game
  useLayoutEffect(() => scrollTo(0, 0), [game.version]);

  const last = latest(game);
  // A junior's sum is checked before it is marked, so there is nothing in it to challenge, or to hide.
  const open = !draft.settled && !(isJunior(game.rules) && last && !leavesDice(last));
  const rivals = open ? challengers(game) : [];
  // The computer never miscalculates, so its last mark is not worth holding the result back for.
  const awaitsChallenge = rivals.length > 0 && !(play.againstComputer && last?.marked);
  const over = !game.next && !thinking && !awaitsChallenge;
  const shown = over || !open ? game : undisclosed(game);
  const choosing = draft.stealer !== undefined || turn.step === "pick";
  const picked = draft.stealer ? draft.stolen : claimOf(turn.attempt);
  const mayAskBest = play.childHasPlayed && !game.roll && !draft.stealer && !thinking;
  const told = game.roll ? undefined : latest(shown);

  function pick(square: number, cell: number[]) {
    if (!draft.stealer) turn.pick(square, cell);
    else if (isFree(game.marks, cell)) change({ stolen: { square, cell } });
  }
  const giveUp = () => change({ stealer: undefined, stolen: undefined });
  function showBest() {
    // It would tell a friend whether to challenge, and what to steal.
    if (!play.againstComputer) change({ settled: true });
    setDialog("best");
  }

  function panel() {
    if (game.status === "ready") return <Starter play={play} diceKind={diceKind} />;
    if (thinking) return <Loading>The computer is thinking…</Loading>;
    if (over) return <Finish game={game} />;
    if (draft.due) return <Loading>{draft.due.clock ? "Time is up. " : ""}Saving the turn…</Loading>;
    if (draft.stealer && last) {
      return <Steal play={play} seat={draft.stealer} dice={last.dice} picked={picked} onGiveUp={giveUp} />;
    }
    if (choosing) {
      const fix = diceKind === "real" ? turn.takeBackRoll : undefined;
      return <OwnTurn play={play} turn={turn} dice={turn.attempt.dice} picked={picked} onWrongDice={fix} />;
    }
    return (
      <Between
        key={game.version}
        play={play}
        diceKind={diceKind}
        rivals={rivals}
        onRoll={(dice) => (!dice && game.roll ? turn.resume() : play.roll(dice))}
        onSteal={(stealer) => change({ stealer })}
        onSettled={() => change({ settled: true })}
      />
    );
  }

  // Undo takes back one step: what is under way on the screen, before any turn that is stored.
  const underWay = draft.stealer ? giveUp : turn.takeBackRoll;
  const stored = game.ended_early || play.childHasPlayed ? play.undo : undefined;
  const undo = choosing ? underWay : stored;
  const tools = (
    <>
      <ReadAloud />
      <Button size="small" icon="undo" disabled={!undo || play.busy || Boolean(draft.due)} onClick={undo}>
        Undo
      </Button>
      <Button size="small" icon="info" aria-label="Rules and options" onClick={() => setDialog("help")} />
    </>
  );
  const close = () => setDialog(undefined);
  return (
    <Shell title={gameName(game.rules.preset)} back="Menu" tools={tools}>
      <Say>{told ? tell(shown, told).join(" ") : ""}</Say>
      <div class="table">
        <Scores game={shown} active={draft.stealer ?? (game.status === "ready" ? undefined : game.next?.seat)} />
        <Sized rules={game.rules}>
          <Board
            grid={game.rules.grid}
            marks={shown.marks}
            names={game.seats.map(({ name }) => name)}
            ringed={choosing ? picked?.cell : shown.marks[shown.marks.length - 1]?.cell}
            onPick={choosing ? pick : undefined}
          />
        </Sized>
        <div class="table-side">
          <LoadFailure load={play.failure} />
          <div class={`card panel seat-${draft.stealer ?? game.next?.seat ?? game.winners[0] ?? 1}`}>{panel()}</div>
          <div class="table-after">
            <News game={shown} turns={picked ? 0 : play.againstComputer ? 2 : 1} />
            {mayAskBest && (
              <Button icon="search" onClick={showBest}>
                Show the best square
              </Button>
            )}
          </div>
        </div>
      </div>
      {dialog === "help" && <Help play={play} diceKind={diceKind} onDiceKind={setDiceKind} onClose={close} />}
      {dialog === "best" && <Best game={game} onClose={close} />}
    </Shell>
  );
}
