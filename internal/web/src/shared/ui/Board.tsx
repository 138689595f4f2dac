import type { Mark, Rules } from "../api/types";
import { classes } from "../words";
import { SeatMark } from "./SeatMark";
import "./board.css";

interface Props {
  grid: Rules["grid"];
  marks?: readonly Mark[];
  /** The players by seat, to say whose each mark is. */
  names?: readonly string[];
  /** A cell to ring: its row and column, from 1. */
  ringed?: readonly number[];
  /** Makes the squares buttons. */
  onPick?(square: number, cell: [number, number]): void;
}

const steps: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }, row: number, column: number): void {
  const step = steps[event.key];
  if (!step) return;
  event.preventDefault();
  const next = `[data-cell="${row + step[0]},${column + step[1]}"]`;
  event.currentTarget.parentElement?.querySelector<HTMLElement>(next)?.focus();
}

/** A board and its marks. Set --square on an ancestor for the size of a square, with its gap. */
export function Board({ grid, marks = [], names = [], ringed, onPick }: Props) {
  const owners = new Map(marks.map((mark) => [String(mark.cell), mark.seat]));
  const columns = Math.max(...grid.map((row) => row.length));

  function square(number: number, row: number, column: number) {
    const at = `${row},${column}`;
    const seat = owners.get(at);
    const label = seat ? `${number}, marked by ${names[seat - 1] ?? `seat ${seat}`}` : String(number);
    const shared = {
      class: classes(
        "square",
        `square-digits-${String(number).length}`,
        seat !== undefined && `square-marked seat-${seat}`,
        String(ringed) === at && "square-ringed",
      ),
      style: { gridArea: `${row} / ${column}` },
      "data-cell": at,
    };
    const face = (
      <>
        {seat && <SeatMark seat={seat} />}
        <span class="square-number">{number}</span>
      </>
    );
    return onPick ? (
      <button
        key={at}
        type="button"
        {...shared}
        aria-label={label}
        onClick={() => onPick(number, [row, column])}
        onKeyDown={(event) => moveFocus(event, row, column)}
      >
        {face}
      </button>
    ) : (
      <span key={at} {...shared} role="img" aria-label={label}>
        {face}
      </span>
    );
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: older browsers cannot lay a fieldset out as a grid
    <div class="board" role="group" aria-label="Board" style={{ "--columns": columns, "--rows": grid.length }}>
      {grid.flatMap((numbers, r) => numbers.map((number, c) => number !== null && square(number, r + 1, c + 1)))}
    </div>
  );
}
