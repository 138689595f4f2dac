import type { Rules } from "../../shared/api/types";
import { spaced } from "../../shared/game/signs";
import { Sized } from "../../shared/practice/Sized";
import "../../shared/ui/board.css";

export interface Shade {
  /** From 0, for none, to 5. */
  heat: number;
  /** Written under the number, so that color never tells alone. */
  note?: string;
  /** What a screen reader adds to the note. */
  unseen?: string;
}

interface Props {
  rules: Rules;
  shade(square: number): Shade;
  picked?: number;
  onPick(square: number): void;
}

export function ShadedBoard({ rules, shade, picked, onPick }: Props) {
  const squares = rules.grid.flatMap((row, r) =>
    row.flatMap((square, c) => (square === null ? [] : { square, gridArea: `${r + 1} / ${c + 1}`, ...shade(square) })),
  );
  return (
    <Sized rules={rules}>
      <div class="board" style={{ "--columns": rules.grid[0]?.length, "--rows": rules.grid.length }}>
        {squares.map(({ square, gridArea, heat, note, unseen }) => (
          <button
            key={gridArea}
            type="button"
            class={`square shaded heat-${heat} square-digits-${String(square).length}`}
            style={{ gridArea }}
            aria-pressed={square === picked}
            onClick={() => onPick(square)}
          >
            <span class="square-number">{square}</span>
            {note && <small> {note}</small>}
            <span class="visually-hidden"> {unseen}</span>
          </button>
        ))}
      </div>
    </Sized>
  );
}

export function Ways({ equations }: { equations: readonly string[] }) {
  return (
    <span class="ways">
      {equations.map((equation) => (
        <span key={equation} class="sum">
          {spaced(equation)}
        </span>
      ))}
    </span>
  );
}
