import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Die } from "../ui/Die";
import "./dice-pad.css";

const falling = (numbers: readonly number[]) => [...numbers].sort((a, b) => b - a);

/** Takes three dice, in any order. Only faces that these dice can still show can be tapped. */
export function DicePad({ faces, onRoll }: { faces: readonly number[]; onRoll(dice: number[]): void }) {
  const [dice, setDice] = useState<number[]>([]);
  const most = Math.max(...faces);
  const possible = (roll: number[]) => falling(roll).every((die, i) => die <= (falling(faces)[i] ?? 0));
  function tap(roll: number[]) {
    setDice(roll.length < 3 ? roll : []);
    if (roll.length === 3) onRoll(roll);
  }
  return (
    <div class="dice-pad">
      <div class="dice-pad-faces">
        {Array.from({ length: most }, (_, i) => i + 1).map((face) => (
          <button
            key={face}
            type="button"
            aria-label={`Die ${face}`}
            disabled={!possible([...dice, face])}
            onClick={() => tap([...dice, face])}
          >
            <Die value={face} faces={most} />
          </button>
        ))}
      </div>
      <div class="dice-pad-roll">
        {[0, 1, 2].map((i) => {
          const die = dice[i];
          return die ? <Die key={i} value={die} faces={most} /> : <span key={i} />;
        })}
        <Button
          size="small"
          icon="backspace"
          aria-label="Take back a die"
          disabled={dice.length === 0}
          onClick={() => setDice(dice.slice(0, -1))}
        />
      </div>
    </div>
  );
}
