import { useState } from "preact/hooks";
import type { Game } from "../../shared/api/types";
import { type Load, LoadFailure, useLoad } from "../../shared/data/load";
import { challengers, latest, undisclosed } from "../../shared/game/story";
import { api } from "../../shared/practice/player";
import { Shell } from "../../shared/practice/Shell";
import { Sized } from "../../shared/practice/Sized";
import { gameName } from "../../shared/practice/words";
import { Board } from "../../shared/ui/Board";
import { Button } from "../../shared/ui/Button";
import { Loading } from "../../shared/ui/Notice";
import { Between } from "./Between";
import { useDiceKind } from "./diceKind";
import { Finish } from "./Finish";
import { Help } from "./Help";
import { OwnTurn, type Picked, Steal } from "./Move";
import { News, Scores } from "./Scores";
import { Starter } from "./Starter";
import { useGame } from "./useGame";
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

/** What the children have chosen on the screen and not yet sent. It lapses when the game changes. */
interface Draft {
  version: number;
  picked?: Picked;
  stealer?: number;
  newDice?: boolean;
  /** Nobody challenges the last turn. */
  settled?: boolean;
}

function Playing({ game, load }: { game: Game; load: Load<Game> }) {
  const play = useGame(game, load);
  const { thinking } = play;
  const [diceKind, setDiceKind] = useDiceKind();
  const [helping, setHelping] = useState(false);
  const [stored, setDraft] = useState<Draft>({ version: -1 });
  const draft = stored.version === game.version ? stored : { version: game.version };
  const change = (changes: Partial<Draft>) => setDraft({ ...draft, ...changes });

  const last = latest(game);
  // The computer never miscalculates, so its last mark is not worth holding the result back for.
  const awaitsChallenge = challengers(game).length > 0 && !(play.againstComputer && last?.marked);
  const over = !game.next && !thinking && (draft.settled || !awaitsChallenge);
  const shown = over ? game : undisclosed(game);
  const choosing = draft.stealer !== undefined || (game.roll !== undefined && !draft.newDice && !thinking);

  function pick(square: number, cell: [number, number]) {
    if (!game.marks.some((mark) => String(mark.cell) === String(cell))) change({ picked: { square, cell } });
  }

  function panel() {
    if (game.status === "ready") return <Starter play={play} diceKind={diceKind} />;
    if (thinking) return <Loading>The computer is thinking…</Loading>;
    if (over) return <Finish game={game} />;
    if (draft.stealer && last) {
      const giveUp = () => change({ stealer: undefined, picked: undefined });
      return <Steal play={play} seat={draft.stealer} dice={last.dice} picked={draft.picked} onGiveUp={giveUp} />;
    }
    if (choosing && game.roll) {
      const fix = diceKind === "real" ? () => change({ newDice: true, picked: undefined }) : undefined;
      return <OwnTurn key={game.version} play={play} dice={game.roll} picked={draft.picked} onWrongDice={fix} />;
    }
    return (
      <Between
        key={game.version}
        play={play}
        diceKind={diceKind}
        onSteal={(stealer) => change({ stealer })}
        onSettled={() => change({ settled: true })}
      />
    );
  }

  const tools = (
    <>
      <Button size="small" icon="undo" disabled={!play.canUndo || play.busy} onClick={play.undo}>
        Undo
      </Button>
      <Button size="small" icon="info" aria-label="Rules and options" onClick={() => setHelping(true)} />
    </>
  );
  return (
    <Shell title={gameName(game.rules.preset)} back="Menu" tools={tools}>
      <div class="table">
        <Scores game={shown} active={draft.stealer ?? (game.status === "ready" ? undefined : game.next?.seat)} />
        <Sized rules={game.rules}>
          <Board
            grid={game.rules.grid}
            marks={shown.marks}
            names={game.seats.map(({ name }) => name)}
            ringed={choosing ? draft.picked?.cell : shown.marks[shown.marks.length - 1]?.cell}
            onPick={choosing ? pick : undefined}
          />
        </Sized>
        <div class="table-side">
          <LoadFailure load={play.failure} />
          <div class={`card panel seat-${draft.stealer ?? game.next?.seat ?? game.winners[0] ?? 1}`}>{panel()}</div>
          <News game={shown} turns={draft.picked ? 0 : play.againstComputer ? 2 : 1} />
        </div>
      </div>
      {helping && <Help play={play} diceKind={diceKind} onDiceKind={setDiceKind} onClose={() => setHelping(false)} />}
    </Shell>
  );
}
