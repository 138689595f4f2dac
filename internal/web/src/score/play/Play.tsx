import { useState } from "preact/hooks";
import type { Judged } from "../../shared/game/judge";
import { ownTurnNumber } from "../../shared/game/scoresheet";
import type { ChallengeInput } from "../../shared/outbox/entry";
import { Button } from "../../shared/ui/Button";
import type { AppState } from "../frame/appState";
import { Banner, Frame } from "../frame/Frame";
import { AlsoScored } from "../frame/OtherTablet";
import type { StoredGame } from "../state/saved";
import { moveOn } from "../state/stage";
import { Challenge } from "./Challenge";
import { Actions, type Asking, Pad, Roll } from "./Controls";
import { EquationDialog } from "./EquationDialog";
import { FittedBoard } from "./FittedBoard";
import { FixTurn } from "./Mending";
import { NewsCard, Players } from "./Players";
import { UndoAgain, WrongAfterAll } from "./Questions";
import { FinalSheet, SheetDialog } from "./ScoreSheet";
import { asEntered, CheckTaps } from "./TurnEditor";
import { type Table, useTurn } from "./useTurn";
import "./play.css";

function progress({ game, sheet, seat }: Table): string {
  if (!seat) return "Game over";
  const number = ownTurnNumber(sheet.turns, seat, sheet.turns.length + 1);
  return game.rules.turns ? `Turn ${number} of ${game.rules.turns}` : `Turn ${number}`;
}

export function Play({ app, stored }: { app: AppState; stored: StoredGame }) {
  const { tablet } = app;
  const table = useTurn(tablet, stored.game);
  const { game, view, draft, sheet } = table;
  const [sheetOpen, setSheetOpen] = useState(false);
  const [fixingId, setFixingId] = useState<string>();
  // A question is about one turn, and lapses if another device changes which turn is last.
  const [asking, setAsking] = useState<{ what: Asking; about?: string }>();
  const ask = (what: Asking) => setAsking({ what, about: view.last?.id });
  const question = asking?.about === view.last?.id ? asking?.what : undefined;
  const fix = (turn: Judged) => setFixingId(turn.id);
  const fixing = sheet.turns.find((turn) => turn.id === fixingId);
  // A game that a restore lost has no successor until its round is seated again, and the table should play on.
  const canLeave =
    stored.void &&
    (!game.unknown ||
      tablet.gamesAt(game.table ?? 0).some((other) => !other.void && (other.game.round ?? 0) >= (game.round ?? 0)));
  const finished = !view.next && !view.canChallenge;

  return (
    <Frame
      app={app}
      round={game.round}
      detail={progress(table)}
      onSheet={finished ? undefined : () => setSheetOpen(true)}
    >
      {tablet.connection.passEnded && (
        <Banner
          action={
            <Button size="small" onClick={app.onNewCode}>
              Enter a new code
            </Button>
          }
        >
          This tablet's code no longer works. Turns wait here.
        </Banner>
      )}
      {(stored.held || stored.void) && (
        <Banner
          action={
            canLeave && (
              <Button size="small" onClick={() => moveOn(tablet, stored)}>
                Go to the new game
              </Button>
            )
          }
        >
          {stored.held ?? "This game is no longer in the seating."} Your turns are kept. Please tell the organizer.
        </Banner>
      )}
      {!stored.held && !finished && <AlsoScored tablet={tablet} gameId={game.id} />}
      {finished ? (
        <FinalSheet
          table={table}
          onFix={fix}
          onConfirm={() => tablet.save({ confirmed: [...tablet.saved.confirmed, game.id] })}
        />
      ) : (
        <div class="play">
          <Players table={table} />
          <FittedBoard
            game={game}
            marks={view.marks}
            ringed={draft.late?.cell ?? (view.open && view.last?.cell)}
            onPick={table.tapSquare}
          />
          <div class="panel">
            <NewsCard table={table} onFix={fix} />
            <Roll table={table} />
            <Pad table={table} />
            <Actions table={table} ask={ask} />
          </div>
        </div>
      )}
      {sheetOpen && !fixing && <SheetDialog table={table} onFix={fix} onClose={() => setSheetOpen(false)} />}
      {fixing && (
        <FixTurn
          table={table}
          turn={fixing}
          onClose={(changed) => {
            setFixingId(undefined);
            if (changed) setSheetOpen(false);
          }}
        />
      )}
      {table.checking && view.last && <CheckTaps table={table} turn={view.last} onChecked={table.checked} />}
      {question && <Question table={table} what={question} onClose={() => setAsking(undefined)} />}
    </Frame>
  );
}

function Question({ table, what, onClose }: { table: Table; what: Asking; onClose(): void }) {
  const { game, draft, view, name } = table;
  const { last } = view;
  if (what === "equation") {
    // With no new dice down, it is for the square just tapped: the clock stops first, and the typing comes after.
    const turn = table.rolled ? undefined : last;
    const keep = (equation: string | undefined) => {
      if (turn) table.correct(turn, { ...asEntered(turn), equation });
      else table.setEquation(equation);
      onClose();
    };
    const { dice, equation } = turn ?? draft;
    return (
      <EquationDialog
        rules={game.rules}
        player={name(turn?.seat ?? table.seat)}
        dice={dice}
        equation={equation}
        onDone={keep}
        onClose={onClose}
      />
    );
  }
  if (!last) return null;
  if (what === "challenge") {
    const settle = (body: ChallengeInput) => {
      table.challenge(body);
      onClose();
    };
    if (!view.canChallenge) return null;
    return <Challenge table={table} turn={last} out={view.out} onSettle={settle} onClose={onClose} />;
  }
  const Ask = what === "wrong" ? WrongAfterAll : UndoAgain;
  return <Ask table={table} turn={last} onClose={onClose} />;
}
