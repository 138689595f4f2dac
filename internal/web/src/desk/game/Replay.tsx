import { useState } from "preact/hooks";
import type { Game, Mark, Turn } from "../../shared/api/types";
import { Board } from "../../shared/ui/Board";
import { Button } from "../../shared/ui/Button";
import { Dice } from "../../shared/ui/Die";
import { Totals } from "./Totals";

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

export function Replay({ game }: { game: Game }) {
  const [step, setStep] = useState(0);
  const last = game.turns.length;
  if (last === 0) return <p class="soft">There is nothing to replay: no turn of this game was entered.</p>;
  const shown = Math.min(step, last);
  const turn = game.turns[shown - 1];
  const then = after(game, game.turns.slice(0, shown));
  const columns = Math.max(...game.rules.grid.map((row) => row.length));
  return (
    <div class="replay">
      <div style={{ "--square": `calc(min(22rem, 80vw) / ${columns})` }}>
        <Board
          grid={game.rules.grid}
          marks={then.marks}
          names={game.seats.map(({ name }) => name)}
          ringed={turn?.cell}
        />
      </div>
      <div class="stack">
        <div class="row tight replay-controls">
          <Button icon="back" aria-label="Previous turn" disabled={shown === 0} onClick={() => setStep(shown - 1)} />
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
            disabled={shown === last}
            onClick={() => setStep(shown + 1)}
          />
        </div>
        <div class="stack tight" role="status">
          <b>
            {turn ? `Turn ${shown}: ` : "Before the first turn"}
            <bdi>{turn && game.seats[turn.seat - 1]?.name}</bdi>
          </b>
          {turn && <Dice values={turn.dice} />}
          <p>
            {turn?.explanation} {turn?.challenge?.explanation}
          </p>
        </div>
        <Totals game={then} />
      </div>
    </div>
  );
}
