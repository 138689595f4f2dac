import type { Schema } from "../../shared/api/types";
import { Button } from "../../shared/ui/Button";
import { Die } from "../../shared/ui/Die";
import { Icon } from "../../shared/ui/Icon";
import { listed } from "../../shared/words";
import { SpecialFace } from "../cards/SpecialFace";
import { fact, nameOf, type Race } from "../types";

type Roll = Schema<"RaceRolled">;

function rolled(race: Race, roll: Roll): string {
  return `${nameOf(race, roll.seat)} rolled ${roll.die}${roll.bounced ? " and bounced back" : ""}.`;
}

/** A line about the move before this step. */
export function News({ race }: { race: Race }) {
  const { last, last_answer: answer } = race;
  if (answer?.verdict === "right" || answer?.verdict === "oracle") {
    return (
      <p class="news news-good">
        <Icon name="check" />
        <span>
          {answer.verdict === "right" ? "Right!" : "The Oracle knows!"}{" "}
          {/* The word will come round to someone else, or to the same child after an undo. */}
          {!answer.spelling && <bdi>{fact(answer.question)}</bdi>}
        </span>
      </p>
    );
  }
  const skipped = (race.next?.skipped ?? []).map((seat) => nameOf(race, seat));
  if (!last && skipped.length === 0) return null;
  return (
    <p class="news">
      {last && <Die value={last.die} />}
      <span>
        {last && rolled(race, last)}
        {skipped.length > 0 && ` ${listed(skipped)} ${skipped.length > 1 ? "miss" : "misses"} a turn.`}
      </span>
    </p>
  );
}

export function Walking({ race, roll }: { race: Race; roll: Roll }) {
  return (
    <>
      <span class="thrown">
        <Die value={roll.die} />
      </span>
      <h2>{rolled(race, roll)}</h2>
    </>
  );
}

const needsSomeone: Partial<Record<Schema<"RaceCard">["effect"], string>> = {
  swap_ahead: "ahead of",
  catch_up: "ahead of",
  swap_behind: "behind",
};

export function Drawn({ race, roll, onRead }: { race: Race; roll: Roll; onRead(): void }) {
  if (!roll.special) return null;
  const nobody = race.positions[roll.seat - 1] === roll.landed && needsSomeone[roll.special.effect];
  return (
    <>
      <p class="news">
        <Die value={roll.die} />
        <span>{rolled(race, roll)} A special!</span>
      </p>
      <SpecialFace card={roll.special} />
      {nobody && <p class="soft">Nobody is {nobody} you, so you stay put.</p>}
      <Button kind="primary" size="large" onClick={onRead}>
        OK
      </Button>
    </>
  );
}

export function Missed({ race, answer, onRead }: { race: Race; answer: Schema<"RaceAnswered">; onRead(): void }) {
  return (
    <>
      <h2>
        {answer.verdict === "late" ? "Time’s up" : "Not this time"}, {nameOf(race, answer.seat)}.
      </h2>
      <p class={fact(answer.question).length > 18 ? "lesson lesson-long" : "lesson"} dir="auto">
        {fact(answer.question)}
      </p>
      <p class="soft">{answer.spelling ? "Spell" : "Say"} it once out loud, and it will stick.</p>
      <Button kind="primary" size="large" onClick={onRead}>
        OK
      </Button>
    </>
  );
}
