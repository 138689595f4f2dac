// Entering real dice by tapping them. DicePad is the whole of it; a screen that keeps the roll itself, as the tablet
// does, lays out Faces and Tray.

import { useState } from "preact/hooks";
import { upTo } from "../lists";
import { Die } from "../ui/Die";
import { classes } from "../words";
import { diceFit } from "./arithmetic";
import "./dice-pad.css";

interface FacesProps {
  /** How many faces the largest die has. */
  faces: number;
  /** Each button is called this, and then its face. */
  label: string;
  chosen?: number;
  /** A double tap counts once, so two dice alike take two unhurried taps. */
  once?: boolean;
  allowed?(face: number): boolean;
  onPick(face: number): void;
}

/** A button for every face of a die. */
export function Faces({ faces, label, chosen, once, allowed = () => true, onPick }: FacesProps) {
  return (
    <div
      class={classes("faces", faces > 6 && "faces-many")}
      data-repeats={once ? undefined : true}
      style={{ "--across": faces === 10 ? 5 : faces === 8 ? 4 : 6 }}
    >
      {upTo(faces).map((face) => (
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

/** The dice tapped so far, in three places. A tap on one takes it back. */
export function Tray({ faces, dice, onRemove }: { faces: number; dice: number[]; onRemove(place: number): void }) {
  return (
    <div class="tray">
      {[0, 1, 2].map((place) => {
        const face = dice[place];
        return face === undefined ? (
          <span key={place} class={classes("tray-empty", place === dice.length && "tray-next")} />
        ) : (
          <button
            key={place}
            type="button"
            class="face"
            aria-label={`Take back the ${face}`}
            onClick={() => onRemove(place)}
          >
            <Die value={face} faces={faces} />
          </button>
        );
      })}
    </div>
  );
}

/** Takes three dice, in any order. Only faces that these dice can still show can be tapped. */
export function DicePad({
  faces,
  once,
  onRoll,
}: Pick<FacesProps, "once"> & { faces: readonly number[]; onRoll(dice: number[]): void }) {
  const [dice, setDice] = useState<number[]>([]);
  const most = Math.max(...faces);
  function add(face: number) {
    const roll = [...dice, face];
    setDice(roll.length < 3 ? roll : []);
    if (roll.length === 3) onRoll(roll);
  }
  return (
    <div class="dice-pad">
      <Faces faces={most} label="Die" once={once} allowed={(face) => diceFit(faces, [...dice, face])} onPick={add} />
      <Tray faces={most} dice={dice} onRemove={(place) => setDice(dice.filter((_, i) => i !== place))} />
    </div>
  );
}
