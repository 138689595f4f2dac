import { useLayoutEffect } from "preact/hooks";
import type { Rules, Schema } from "../../shared/api/types";
import { Confirm } from "../../shared/forms/actions";
import { type Attempt, claimOf, stopClock } from "../../shared/game/attempt";
import { Rolled, Timer } from "../../shared/game/TurnSteps";
import { useAttempt } from "../../shared/game/useAttempt";
import { Sized } from "../../shared/practice/Sized";
import { Board } from "../../shared/ui/Board";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { classes, count, listed } from "../../shared/words";
import { Builder } from "../play/Builder";
import { Sum } from "../play/Sum";
import { Say } from "../voice/ReadAloud";

const seconds = 120;

/** One roll of the warm-up, as plain data that outlives a reload. It is over once the attempt's clock has stopped. */
export interface Round {
  rules: Rules;
  answers: Schema<"Solution">[];
  /** The squares' numbers. */
  found: number[];
  attempt: Attempt;
  /** A class sees the answers only when the teacher asks, after it has called out its own. */
  revealed?: boolean;
}

interface Props {
  round: Round;
  /** A class works on paper, and the teacher taps the squares that are called out, with no sum to build. */
  projector: boolean;
  onRound(round?: Round): void;
}

export function Hunt({ round, projector, onRound }: Props) {
  const { rules, answers, found, attempt } = round;
  const { dice } = attempt;
  const marks = rules.grid.flatMap((row, r) =>
    row.flatMap((square, c) =>
      square !== null && found.includes(square) ? { square, cell: [r + 1, c + 1], seat: 1 } : [],
    ),
  );
  const cleared = { ...attempt, choice: undefined };
  const stop = () => onRound({ ...round, attempt: stopClock(cleared) });
  const turn = useAttempt({
    rules,
    marks,
    seconds,
    sound: true,
    attempt,
    onAttempt: (next) => onRound({ ...round, attempt: next }),
    onTurn: stop,
  });
  const running = turn.step === "pick";
  const revealed = !running && (!projector || round.revealed);
  const picked = claimOf(attempt);
  // biome-ignore lint/correctness/useExhaustiveDependencies: on a phone, each of these changes the top of the page
  useLayoutEffect(() => scrollTo(0, 0), [found.length, running]);

  function find(square: number) {
    const all = found.length + 1 === answers.length;
    onRound({ ...round, found: [...found, square], attempt: all ? stopClock(cleared) : cleared });
  }
  function pick(square: number, cell: number[]) {
    if (found.includes(square)) return;
    if (projector && answers.some((answer) => answer.square === square)) find(square);
    else onRound({ ...round, attempt: { ...attempt, choice: { square, cell } } });
  }

  const tally = `${projector ? "We" : "You"} found ${found.length} of ${count(answers.length, "square")}`;
  function panel() {
    if (revealed) {
      return (
        <>
          <h2>{found.length === answers.length ? "Every square! Well done!" : "Here they all are"}</h2>
          <Say>{`${tally}.`}</Say>
          <Button kind="primary" icon="reroll" onClick={() => onRound()}>
            Play again
          </Button>
          <ul class="bare answers" aria-label="Answers">
            {answers.map(({ square, equations: [equation = ""] }) => (
              <li key={square} class={found.includes(square) ? "answer-found" : undefined}>
                <Sum rules={rules} equation={equation} square={square} />
                {found.includes(square) && (
                  <>
                    <Icon name="check" /> <span class="visually-hidden">found</span>
                  </>
                )}
              </li>
            ))}
          </ul>
        </>
      );
    }
    const prompt = running
      ? "Find as many squares as you can. Use each die once."
      : "Pencils down! Call out your squares.";
    return (
      <>
        {picked && !projector ? (
          <Builder
            key={picked.square}
            rules={rules}
            dice={dice}
            square={picked.square}
            checked
            onDone={() => find(picked.square)}
          />
        ) : (
          <>
            <h2>{prompt}</h2>
            <Say>{running && found.length > 0 ? `${tally}.` : `${listed(dice)}. ${prompt}`}</Say>
            {projector && (
              <p role="status">
                {picked ? `These dice cannot make ${picked.square}.` : "Tap each square that is called out."}
              </p>
            )}
          </>
        )}
        {running ? (
          <Confirm
            kind="quiet"
            question="Stop the clock?"
            about="This roll will be over."
            submit="Yes, stop"
            work={stop}
          >
            Stop early
          </Confirm>
        ) : (
          <Button kind="primary" icon="search" onClick={() => onRound({ ...round, attempt: cleared, revealed: true })}>
            Show the answers
          </Button>
        )}
      </>
    );
  }

  return (
    <div class={classes("table hunt", projector && "hunt-projector")}>
      <div class="hunt-head">
        <Rolled rules={rules} dice={dice} />
        <p role="status">{tally}</p>
        {running && turn.clock && <Timer {...turn.clock} />}
      </div>
      <Sized rules={rules}>
        <Board
          grid={rules.grid}
          marks={marks}
          names={[projector ? "the class" : "you"]}
          ringed={picked?.cell}
          onPick={revealed ? undefined : pick}
        />
      </Sized>
      <div class="card panel seat-1">{panel()}</div>
    </div>
  );
}
