import { useState } from "preact/hooks";
import { Agree } from "../../shared/game/Agree";
import { claimOf } from "../../shared/game/attempt";
import { TurnCard } from "../../shared/game/TurnCard";
import { CalculateStep } from "../../shared/game/TurnSteps";
import { Button } from "../../shared/ui/Button";
import type { AppState } from "../frame/appState";
import { Banner, Frame } from "../frame/Frame";
import { FittedBoard } from "../play/FittedBoard";
import { Players } from "../play/Players";
import type { StoredGame } from "../state/saved";
import type { Memory } from "./memory";
import { Panel } from "./Panel";
import { FinalSheet, SheetDialog } from "./Sheet";
import { type ChildrenPlay, useGame } from "./useGame";

export function ChildrenGame({ app, memory, stored }: { app: AppState; memory: Memory; stored: StoredGame }) {
  const { tablet } = app;
  const { game } = stored;
  const play = useGame(tablet, memory, game);
  const [sheetOpen, setSheetOpen] = useState(false);
  const over = !play.view.next && !play.view.canChallenge && !play.ruled;
  const progress = game.rules.turns ? `Turn ${play.number} of ${game.rules.turns}` : `Turn ${play.number}`;
  // The sheet must not be a place to think while the clock stands, nor hide a clock that runs.
  const hasSheet = !over && play.turn.step === "roll" && !play.challenge && play.sheet.turns.length > 0;
  return (
    <Frame
      app={app}
      round={game.round}
      detail={play.seat ? progress : over ? "Game over" : "Last turn"}
      onSheet={hasSheet ? () => setSheetOpen(true) : undefined}
    >
      {(stored.held || stored.void) && <Banner>This game has changed somewhere else. Please call a judge.</Banner>}
      {over ? (
        <FinalSheet play={play} onAgreed={() => tablet.save({ confirmed: [...tablet.saved.confirmed, game.id] })} />
      ) : (
        <Playing play={play} />
      )}
      {sheetOpen && hasSheet && <SheetDialog play={play} onClose={() => setSheetOpen(false)} />}
    </Frame>
  );
}

function Playing({ play }: { play: ChildrenPlay }) {
  const { game, view, turn, attempt, challenge, seat, name } = play;
  const { rules } = game;
  const { last } = view;
  const child = (seat: number) => ({ seat, name: name(seat) });
  const claim = claimOf(attempt);

  if (play.ruled) {
    return (
      <section class="between between-cheer">
        <TurnCard large rules={rules} turn={play.ruled} name={name} />
        <Button kind="primary" size="large" icon="next" onClick={play.seenRuling}>
          OK
        </Button>
      </section>
    );
  }
  if (last && challenge?.blanks) {
    return (
      <CalculateStep
        rules={rules}
        child={child(play.steals ? challenge.seat : last.seat)}
        dice={last.dice}
        square={(play.steals ? challenge.choice?.square : last.square) ?? 0}
        blanks={challenge.blanks}
        onBlanks={play.build}
        onDone={play.answer}
      />
    );
  }
  if (seat && claim && attempt.blanks) {
    return (
      <CalculateStep
        rules={rules}
        child={child(seat)}
        dice={attempt.dice}
        square={claim.square}
        blanks={attempt.blanks}
        onBlanks={turn.build}
        onDone={turn.answer}
      />
    );
  }
  if (turn.step === "paused") {
    return (
      <section class="between between-cheer">
        <h2>Ready to play on?</h2>
        <Agree players={game.seats.map(({ seat }) => child(seat))} says="Ready" onAgreed={turn.resume} />
      </section>
    );
  }
  return (
    <div class="play">
      <Players table={play} />
      <FittedBoard
        game={game}
        marks={view.marks}
        ringed={challenge?.choice?.cell ?? claim?.cell ?? (view.open && last?.cell)}
        onPick={challenge ? play.pickToSteal : turn.pick}
      />
      <Panel key={last?.id} play={play} />
    </div>
  );
}
