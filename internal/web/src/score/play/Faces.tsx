import type { Rules } from "../../shared/api/types";
import { Die } from "../../shared/ui/Die";
import { classes } from "../../shared/words";

interface Props {
  rules: Rules;
  /** Each button is called this, and then its face. */
  label: string;
  chosen?: number;
  allowed(face: number): boolean;
  onPick(face: number): void;
}

/** A button for every face of the game's largest die. */
export function Faces({ rules, label, chosen, allowed, onPick }: Props) {
  const faces = Math.max(...rules.dice);
  return (
    <div
      class={classes("faces", faces > 6 && "faces-many")}
      style={{ "--across": faces === 10 ? 5 : faces === 8 ? 4 : 6 }}
    >
      {Array.from({ length: faces }, (_, i) => i + 1).map((face) => (
        <button
          key={face}
          type="button"
          class="face"
          aria-label={`${label} ${face}`}
          aria-pressed={chosen === undefined ? undefined : face === chosen}
          disabled={!allowed(face)}
          onClick={() => onPick(face)}
        >
          <Die value={face} faces={faces} />
        </button>
      ))}
    </div>
  );
}
