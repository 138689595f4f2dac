import { useEffect, useState } from "preact/hooks";
import type { Schema } from "../../shared/api/types";
import { allowSound, chime } from "../../shared/chime";
import { NumberKeypad } from "../../shared/game/NumberKeypad";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { classes } from "../../shared/words";
import { isSum, nameOf, opponentOf } from "../types";
import { HandOver } from "./HandOver";
import type { TurnProps } from "./Rolling";
import { useClock } from "./useClock";
import type { Attempt } from "./useRace";

interface Props extends TurnProps {
  question: Schema<"RaceQuestion">;
  onAnswer(attempt: Attempt): void;
}

/**
 * One question. The card stays face down, and the clock still, until the player has the screen.
 * A word to spell goes to an opponent instead, who starts the clock after reading it out.
 */
export function Asking({ race, seat, busy, news, question, onAnswer }: Props) {
  const clock = useClock(`${race.id}/${race.version}`);
  const [typed, setTyped] = useState("");
  // Not stored: after a reload, nobody knows who has the screen.
  const [handed, setHanded] = useState(false);
  const limit = race.seconds * 1000;
  const left = limit - clock.elapsed();
  const name = nameOf(race, seat);
  const opponent = nameOf(race, opponentOf(race, seat));

  function submit(attempt: Attempt) {
    clock.stop();
    onAnswer({ ...attempt, elapsed_ms: clock.elapsed() });
  }

  useEffect(() => {
    if (left >= 0 || busy) return;
    chime();
    submit({ correct: false });
  });

  function start() {
    allowSound();
    clock.start();
  }

  if (question.spelling && !handed) {
    return (
      <HandOver race={race} seat={seat} onHanded={() => setHanded(true)}>
        {clock.running ? <Countdown left={left} limit={limit} /> : news}
      </HandOver>
    );
  }

  if (!clock.started && !question.spelling) {
    return (
      <>
        {news}
        <h2>{name}, here comes a question!</h2>
        <span class="card-back" aria-hidden="true">
          ?
        </span>
        <Button kind="primary" size="large" onClick={start}>
          Show my question
        </Button>
      </>
    );
  }

  const judging = question.answer !== undefined && clock.started && !clock.running;
  const sum = isSum(question.text);
  return (
    <>
      <div class={classes("question", !sum && "question-words", question.text.length > 40 && "question-long")}>
        <h2 dir="auto">
          <span class="visually-hidden">{name}: </span>
          {question.text}
          {sum && " ="}
        </h2>
        {question.answer === undefined && <output aria-label="Your answer">{typed}</output>}
        {judging && (
          <p class="question-answer">
            The answer: <bdi>{question.answer}</bdi>
          </p>
        )}
      </div>
      {clock.started && !judging && <Countdown left={left} limit={limit} />}
      {question.answer === undefined ? (
        <NumberKeypad
          value={typed}
          signs={race.signs}
          doubled={race.doubled_digits ?? ""}
          disabled={busy}
          onValue={setTyped}
          onDone={(answer) => submit({ answer })}
        />
      ) : judging ? (
        <>
          <p>
            <strong>{opponent}</strong>, was {name} right?
          </p>
          <div class="verdicts">
            <Button size="large" icon="close" disabled={busy} onClick={() => submit({ correct: false })}>
              No
            </Button>
            <Button size="large" kind="primary" icon="check" disabled={busy} onClick={() => submit({ correct: true })}>
              Yes
            </Button>
          </div>
        </>
      ) : !clock.started ? (
        <>
          <p>
            <strong>{opponent}</strong>, read this out to {name}.
          </p>
          <Button kind="primary" size="large" onClick={start}>
            I read it out
          </Button>
        </>
      ) : (
        <>
          <p>{question.spelling ? `${name} spells it out loud.` : `${name}, say your answer out loud.`}</p>
          <Button kind="primary" size="large" onClick={clock.stop}>
            {question.spelling ? `${name} has finished` : "I said it"}
          </Button>
        </>
      )}
      {!judging && (race.oracles[seat - 1] ?? 0) > 0 && (
        <Button kind="sunny" disabled={busy} onClick={() => submit({ oracle: true })}>
          Play the Oracle <span aria-hidden="true">★</span>
        </Button>
      )}
    </>
  );
}

function Countdown({ left, limit }: { left: number; limit: number }) {
  return (
    <div class={classes("countdown", left <= 3000 && "countdown-low time-short")} role="timer" aria-live="off">
      <Icon name="clock" />
      <span class="countdown-bar">
        <span style={{ width: `${(100 * Math.max(left, 0)) / limit}%` }} />
      </span>
      <strong>
        {Math.max(0, Math.ceil(left / 1000))}
        <span class="visually-hidden"> seconds left</span>
      </strong>
    </div>
  );
}
