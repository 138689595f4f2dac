import type { ComponentChildren } from "preact";
import type { Claimed } from "../../shared/game/attempt";
import { nameOf } from "../../shared/game/story";
import { Rolled, Timer } from "../../shared/game/TurnSteps";
import { Button } from "../../shared/ui/Button";
import { listed } from "../../shared/words";
import { Say } from "../voice/ReadAloud";
import { Builder } from "./Builder";
import type { Play } from "./useGame";
import type { Turn } from "./useTurn";

interface Props {
  play: Play;
  dice: number[];
  picked?: Claimed;
}

type Claim = Claimed & { equation?: string };

/** The dice until a square is tapped, and then how to make it. */
function Choosing({
  play,
  dice,
  picked,
  onClaim,
  children,
}: Props & { onClaim(claim: Claim): void; children: ComponentChildren }) {
  return (
    <>
      {picked ? (
        <Builder
          key={String(picked.cell)}
          rules={play.game.rules}
          dice={dice}
          square={picked.square}
          aloud={!play.againstComputer}
          busy={play.busy}
          onDone={(equation) => onClaim({ ...picked, equation })}
        />
      ) : (
        <>
          <div class="rolled">
            <Rolled rules={play.game.rules} dice={dice} />
          </div>
          <p>Use each die once. Tap the square that you can make.</p>
          <Say>{`You have ${listed(dice)}. Use each die once. Tap the square that you can make.`}</Say>
        </>
      )}
      <div class="pair">{children}</div>
    </>
  );
}

export function OwnTurn({ turn, onWrongDice, ...props }: Props & { turn: Turn; onWrongDice?(): void }) {
  const { play } = props;
  const { next } = play.game;
  return (
    <>
      <div class="panel-head">
        <h2>{next && nameOf(play.game, next.seat)}'s turn</h2>
        {turn.clock && <Timer {...turn.clock} />}
      </div>
      <Choosing {...props} onClaim={turn.send}>
        <Button icon="pass" disabled={play.busy} onClick={() => turn.send({ pass: true })}>
          Pass
        </Button>
        {onWrongDice && (
          <Button icon="dice" onClick={onWrongDice}>
            Change dice
          </Button>
        )}
      </Choosing>
    </>
  );
}

/** A challenger's try at dice that went unused. */
export function Steal({ seat, onGiveUp, ...props }: Props & { seat: number; onGiveUp(): void }) {
  return (
    <>
      <h2>{nameOf(props.play.game, seat)} steals!</h2>
      <Choosing {...props} onClaim={(claim) => props.play.challenge({ seat, ...claim })}>
        <Button onClick={onGiveUp}>Never mind</Button>
      </Choosing>
    </>
  );
}
