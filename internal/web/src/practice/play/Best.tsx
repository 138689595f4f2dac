import type { Game, Schema } from "../../shared/api/types";
import { Loaded, useLoad } from "../../shared/data/load";
import { nameOf } from "../../shared/game/story";
import { api } from "../../shared/practice/player";
import { Sized } from "../../shared/practice/Sized";
import { Board } from "../../shared/ui/Board";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { listed, points } from "../../shared/words";
import { Say } from "../voice/ReadAloud";
import { Sum } from "./Sum";
import "./teaching.css";

/** The best square of the last roll that a child played, on the board as it was then. */
export function Best({ game, onClose }: { game: Game; onClose(): void }) {
  const load = useLoad(["best", game.id, game.version], () => api.get("/games/{id}/best", { path: { id: game.id } }));
  const back = (
    <Button kind="primary" icon="play" onClick={onClose}>
      Back to the game
    </Button>
  );
  return (
    <Dialog title="The best square" onClose={onClose} actions={back}>
      <Loaded load={load} wait="Trying every square…">
        {({ step }) => (step ? <Step game={game} step={step} /> : <p>Play a turn first, and then ask again.</p>)}
      </Loaded>
    </Dialog>
  );
}

function Step({ game, step: { turn, best, found_best, marks_before } }: { game: Game; step: Schema<"ReplayStep"> }) {
  const { rules } = game;
  const choice = best.find(({ cell }) => found_best && String(cell) === String(turn.cell)) ?? best[0];
  const name = nameOf(game, turn.seat);
  const worth = choice && rules.ends !== "line" ? `, for ${points(choice.points)}` : "";
  const words = choice
    ? `${found_best ? `${name} found it!` : `${name} had ${listed(turn.dice)}.`} The best square was ${choice.square}${worth}.`
    : `${listed(turn.dice)} could make no free square.`;
  return (
    <div class="best">
      <p>{words}</p>
      <Say>{choice ? `${words} ${choice.equation}=${choice.square}` : words}</Say>
      {choice && <Sum rules={rules} equation={choice.equation} square={choice.square} />}
      <Sized rules={rules}>
        <Board
          grid={rules.grid}
          marks={game.marks.slice(0, marks_before)}
          names={game.seats.map((seat) => seat.name)}
          ringed={choice?.cell}
        />
      </Sized>
    </div>
  );
}
