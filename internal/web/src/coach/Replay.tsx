import { useState } from "preact/hooks";
import type { Schema } from "../shared/api/types";
import { nameOf, tell } from "../shared/game/story";
import { Answered, useAnswer } from "../shared/practice/asking";
import { Shell } from "../shared/practice/Shell";
import { Sized } from "../shared/practice/Sized";
import { spaced } from "../shared/practice/words";
import { Board } from "../shared/ui/Board";
import { Button } from "../shared/ui/Button";
import { Dice } from "../shared/ui/Die";
import { Badge, Empty } from "../shared/ui/Notice";
import { SeatMark } from "../shared/ui/SeatMark";
import { count, listed } from "../shared/words";
import { Ask } from "./Ask";
import { api } from "./client";
import "./replay.css";

export function Replay({ id }: { id: string }) {
  const replay = useAnswer(id, () => api.get("/games/{id}/replay", { path: { id } }));
  const tools = replay.value?.game.tournament_id === null && (
    <Ask
      opener="Delete"
      question="Delete this game?"
      answer="Delete it"
      work={() => api.delete("/games/{id}", { path: { id } }).then(() => location.replace("#start"))}
    >
      <p>Its turns leave the children's reports, for good.</p>
    </Ask>
  );
  return (
    <Shell title="Replay" back="Coach" tools={tools}>
      <Answered answer={replay} wait="Going through the game…">
        {(value) => <Steps {...value} />}
      </Answered>
    </Shell>
  );
}

function Steps({ game, steps }: Schema<"Replay">) {
  const [index, setIndex] = useState(0);
  const step = steps[index];
  if (!step) {
    return (
      <Empty icon="sheet" title="No turns to replay">
        <p>A replay needs turns that were entered on a screen. Totals from paper have none.</p>
      </Empty>
    );
  }
  const { turn, best, found_best, marks_before } = step;
  const shown = best.find((choice) => found_best && String(choice.cell) === String(turn.cell)) ?? best[0];
  const others = [...new Set(best.map(({ square }) => square))].filter((square) => square !== shown?.square);
  const names = game.seats.map(({ name }) => name);
  return (
    <div class="replay">
      <Sized rules={game.rules}>
        <Board grid={game.rules.grid} marks={game.marks.slice(0, marks_before)} names={names} ringed={shown?.cell} />
      </Sized>
      <div class="card stack">
        <div class="replay-steps">
          <Button icon="back" aria-label="Turn before" disabled={index === 0} onClick={() => setIndex(index - 1)} />
          <input
            type="range"
            aria-label="Turn"
            min={1}
            max={steps.length}
            value={index + 1}
            onInput={(event) => setIndex(event.currentTarget.valueAsNumber - 1)}
          />
          <Button
            kind="primary"
            icon="next"
            aria-label="Next turn"
            disabled={index === steps.length - 1}
            onClick={() => setIndex(index + 1)}
          />
        </div>
        <div class="stack" role="status">
          <h2>
            {game.rules.ends === "line" ? `${"XO"[turn.seat - 1]} ·` : <SeatMark seat={turn.seat} />}{" "}
            {nameOf(game, turn.seat)}{" "}
            <small class="soft">
              turn {index + 1} of {steps.length}
            </small>
          </h2>
          <Dice values={turn.dice} />
          <p>{tell(game, turn).join(" ")}</p>
          {shown ? (
            <div class="replay-best">
              {found_best && (
                <Badge tone="good" icon="check">
                  Found it
                </Badge>
              )}
              <h3>
                The best square was {shown.square}
                {game.rules.ends !== "line" && `, for ${count(shown.points, "point")}`}
              </h3>
              <strong>{spaced(`${shown.equation}=${shown.square}`)}</strong>
              {others.length > 0 && <p>Just as good: {listed(others)}.</p>}
            </div>
          ) : (
            <p class="replay-best">This roll could make no free square.</p>
          )}
        </div>
      </div>
    </div>
  );
}
