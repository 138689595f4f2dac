import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { chime, warn } from "../../shared/chime";
import { nameOf } from "../../shared/game/story";
import { Button } from "../../shared/ui/Button";
import { Die } from "../../shared/ui/Die";
import { Badge } from "../../shared/ui/Notice";
import { Builder } from "./Builder";
import type { Play } from "./useGame";

export interface Picked {
  square: number;
  cell: [number, number];
}

interface Props {
  play: Play;
  dice: number[];
  picked?: Picked;
}

type Claim = Picked & { equation?: string };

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
            {[...dice.entries()].map(([i, die]) => (
              <Die key={i} value={die} faces={Math.max(...play.game.rules.dice)} />
            ))}
          </div>
          <p>Use each die once. Tap the square that you can make.</p>
        </>
      )}
      <div class="pair">{children}</div>
    </>
  );
}

const warningSeconds = 5;

export function OwnTurn({ onWrongDice, ...props }: Props & { onWrongDice?(): void }) {
  const { play } = props;
  const { next, rules } = play.game;
  const [began] = useState(() => performance.now());
  const elapsed = () => Math.round(performance.now() - began);
  const [left, setLeft] = useState(rules.seconds);

  useEffect(() => {
    const limit = rules.seconds;
    if (!limit) return;
    const timer = setInterval(() => setLeft(Math.max(Math.ceil(limit - (performance.now() - began) / 1000), 0)), 200);
    return () => clearInterval(timer);
  }, [rules.seconds, began]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each second sounds once
  useEffect(() => {
    if (left === warningSeconds) warn();
    if (left !== 0) return;
    chime();
    void play.turn({ clock: "expired", elapsed_ms: elapsed() });
  }, [left]);

  return (
    <>
      <div class="panel-head">
        <h2>{next && nameOf(play.game, next.seat)}'s turn</h2>
        {left !== null && (
          <span role="timer" class={left > warningSeconds ? undefined : "time-short"}>
            <Badge tone={left > warningSeconds ? "info" : "bad"} icon="clock">
              {left} s
            </Badge>
          </span>
        )}
      </div>
      <Choosing {...props} onClaim={(claim) => play.turn({ ...claim, elapsed_ms: elapsed() })}>
        <Button icon="pass" disabled={play.busy} onClick={() => play.turn({ pass: true, elapsed_ms: elapsed() })}>
          Pass
        </Button>
        {onWrongDice && <Button onClick={onWrongDice}>Change dice</Button>}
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
