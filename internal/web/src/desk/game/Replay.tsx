import { useState } from "preact/hooks";
import type { Game, Mark, Schema, Turn } from "../../shared/api/types";
import { spaced } from "../../shared/game/signs";
import { nameOf, tell } from "../../shared/game/story";
import { Sized } from "../../shared/practice/Sized";
import { Board } from "../../shared/ui/Board";
import { Button } from "../../shared/ui/Button";
import { Dice } from "../../shared/ui/Die";
import { Badge } from "../../shared/ui/Notice";
import { SeatMark } from "../../shared/ui/SeatMark";
import { listed, points, wholeName } from "../../shared/words";
import { Totals } from "./Totals";
import "./replay.css";

type Reviewed = Schema<"ReplayStep">;

/** The game as it stood after its first turns. Every verdict and point is the server's. */
function after(game: Game, turns: Turn[]): Game {
  const totals = game.seats.map(() => 0);
  const cells = new Set<string>();
  const award = (seat: number, points: number) => totals.splice(seat - 1, 1, (totals[seat - 1] ?? 0) + points);
  for (const { seat, points, marked, cell, challenge } of turns) {
    award(seat, points);
    if (marked) cells.add(String(cell));
    if (challenge?.awarded_to) award(challenge.awarded_to, challenge.points);
    if (challenge?.outcome === "upheld" && challenge.cell) cells.add(String(challenge.cell));
  }
  return { ...game, totals, marks: game.marks.filter(({ cell }: Mark) => cells.has(String(cell))) };
}

/**
 * Steps through a game, and shows the board as each turn left it. With the server's review, which a tournament's game
 * has only once it is over, it shows the board that the player faced instead, and rings the best square.
 */
export function Replay({ game, review }: { game: Game; review?: Reviewed[] }) {
  const [step, setStep] = useState(review ? 1 : 0);
  const last = game.turns.length;
  if (last === 0) return <p class="soft">There is nothing to replay: no turn of this game was entered.</p>;
  const shown = Math.min(step, last);
  const turn = game.turns[shown - 1];
  const then = after(game, game.turns.slice(0, shown));
  const reviewed = review?.find((each) => each.turn.id === turn?.id);
  const scored = game.rules.ends !== "line";
  return (
    <div class="replay">
      <Sized rules={game.rules}>
        <Board
          grid={game.rules.grid}
          marks={reviewed ? game.marks.slice(0, reviewed.marks_before) : then.marks}
          names={game.seats.map(wholeName)}
          ringed={reviewed ? bestOf(reviewed)?.cell : turn?.cell}
        />
      </Sized>
      <div class="stack">
        <div class="row tight replay-controls">
          <Button
            icon="back"
            aria-label="Previous turn"
            data-repeats
            disabled={shown === 0}
            onClick={() => setStep(shown - 1)}
          />
          <input
            type="range"
            aria-label="Turn"
            min={0}
            max={last}
            value={shown}
            onInput={(event) => setStep(event.currentTarget.valueAsNumber)}
          />
          <Button
            kind="primary"
            icon="next"
            aria-label="Next turn"
            data-repeats
            disabled={shown === last}
            onClick={() => setStep(shown + 1)}
          />
        </div>
        <div class="stack tight" role="status">
          {turn ? (
            <>
              <p>
                {scored ? <SeatMark seat={turn.seat} /> : `${"XO"[turn.seat - 1]} ·`}{" "}
                <b>
                  <bdi>{nameOf(game, turn.seat)}</bdi>
                </b>{" "}
                <span class="soft replay-count">
                  turn {shown} of {last}
                </span>
              </p>
              <Dice values={turn.dice} />
              <p>{turn.ignored ? turn.explanation : tell(game, turn).join(" ")}</p>
              {reviewed && <Best reviewed={reviewed} scored={scored} />}
            </>
          ) : (
            <b>Before the first turn</b>
          )}
        </div>
        {scored && <Totals game={then} />}
      </div>
    </div>
  );
}

/** Of the equally best squares, the one that the player found, or else the first. */
function bestOf({ turn, best, found_best }: Reviewed): Schema<"Choice"> | undefined {
  return best.find(({ cell }) => found_best && String(cell) === String(turn.cell)) ?? best[0];
}

function Best({ reviewed, scored }: { reviewed: Reviewed; scored: boolean }) {
  const best = bestOf(reviewed);
  if (!best) return <p class="replay-best">This roll could make no free square.</p>;
  const others = [...new Set(reviewed.best.map(({ square }) => square))].filter((square) => square !== best.square);
  return (
    <div class="replay-best">
      {reviewed.found_best && (
        <Badge tone="good" icon="check">
          Found it
        </Badge>
      )}
      <b>
        The best square was {best.square}
        {scored && `, for ${points(best.points)}`}
      </b>
      <strong>{spaced(`${best.equation}=${best.square}`)}</strong>
      {others.length > 0 && <p>Just as good: {listed(others)}.</p>}
    </div>
  );
}
