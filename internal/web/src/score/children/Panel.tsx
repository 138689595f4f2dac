import { useState } from "preact/hooks";
import { TurnCard } from "../../shared/game/TurnCard";
import { PickStep, Rolled, RollStep, Who } from "../../shared/game/TurnSteps";
import { Button } from "../../shared/ui/Button";
import { Die } from "../../shared/ui/Die";
import { SeatMark } from "../../shared/ui/SeatMark";
import { classes } from "../../shared/words";
import type { ChildrenPlay } from "./useGame";

/** The last turn, and under it the one thing to do next. */
export function Panel({ play }: { play: ChildrenPlay }) {
  const { game, view, turn, challenge, name } = play;
  const [asking, setAsking] = useState(false);
  const canChallenge = view.canChallenge && !challenge;
  const seat = challenge?.seat ?? play.seat;

  function step() {
    if (challenge) return <StealStep play={play} />;
    if (asking && canChallenge) return <WhoChallenges play={play} onClose={() => setAsking(false)} />;
    if (!seat) {
      return (
        <div class="step">
          <p class="step-prompt">Last turn!</p>
          <Button class="step-go" icon="sheet" disabled={play.looking} onClick={play.close}>
            No challenge
          </Button>
        </div>
      );
    }
    if (turn.step === "pick") return <PickStep turn={turn} />;
    return (
      <RollStep turn={turn} roll={play.roll} waiting={play.looking}>
        <Who child={{ seat, name: name(seat) }} /> {!play.roll && "tap your dice"}
      </RollStep>
    );
  }

  return (
    <div class={classes("children-panel", seat !== undefined && `seat-${seat}`)}>
      <div class="last-turn">
        {view.last ? (
          <TurnCard rules={game.rules} turn={view.last} name={name} open={view.open} />
        ) : (
          <FirstTurn play={play} />
        )}
        {canChallenge && (
          <Button kind="sunny" icon="flag" class="challenge" onClick={() => setAsking(true)}>
            {play.steals ? "Steal" : "Challenge"}
          </Button>
        )}
      </div>
      {step()}
    </div>
  );
}

function FirstTurn({ play: { startRolls, seat, name } }: { play: ChildrenPlay }) {
  return (
    <p class="last-turn-note">
      {[...(startRolls ?? []).entries()].map(([i, face]) => (
        <span key={i} class="start-roll">
          <SeatMark seat={i + 1} /> <Die value={face} />
        </span>
      ))}{" "}
      <span>{startRolls ? "Lowest starts!" : `${name(seat)} starts. Have fun!`}</span>
    </p>
  );
}

/** A second tap, on the challenger's own name, so that a stray one gives no point away. */
function WhoChallenges({ play, onClose }: { play: ChildrenPlay; onClose(): void }) {
  const { game, view, name } = play;
  const rivals = game.seats.filter(({ seat }) => seat !== view.last?.seat && !view.out.includes(seat));
  const choose = (seat: number) => {
    onClose();
    play.beginChallenge(seat);
  };
  return (
    <div class="step step-asking">
      <p class="step-prompt">{play.steals ? "Who steals?" : "Who challenges?"}</p>
      <div class="step-row">
        <Button icon="close" onClick={onClose}>
          No
        </Button>
        {rivals.map(({ seat }) => (
          <Button key={seat} class={`step-go seat-${seat}`} onClick={() => choose(seat)}>
            <span>{name(seat)}</span>
          </Button>
        ))}
      </div>
    </div>
  );
}

/** A challenger picks a square for dice that were passed or timed out. */
function StealStep({ play }: { play: ChildrenPlay }) {
  const choice = play.challenge?.choice;
  return (
    <div class="step">
      <div class="step-dice">
        <Rolled rules={play.game.rules} dice={play.view.last?.dice ?? []} />
      </div>
      <div class="step-row">
        <Button icon="back" onClick={play.dropSteal}>
          Go back
        </Button>
        <Button class="step-go" icon={choice ? "check" : "edit"} disabled={!choice} onClick={() => play.build()}>
          {choice ? `Take ${choice.square}` : "Tap a square"}
        </Button>
      </div>
    </div>
  );
}
