// A board as people type it: a line for each row, and a dot for a hole.

import type { Rules } from "../api/types";
import { count } from "../words";

const hole = ".";

export function gridText(grid: Rules["grid"]): string {
  return grid.map((row) => row.map((square) => square ?? hole).join(" ")).join("\n");
}

function cellOf(word: string): number | null {
  if (word === hole) return null;
  if (/^\d{1,9}$/.test(word)) return Number(word);
  throw new Error(`“${word}” cannot go on a board. Type whole numbers, with a dot for a hole.`);
}

/** Throws a sentence for a slip in the typing, since the server knows nothing of dots. It checks all else. */
export function readGrid(text: string): Rules["grid"] {
  const rows = text.split("\n").flatMap((line) => (line.trim() ? [line.match(/[^\s,]+/g) ?? []] : []));
  const grid = rows.map((row) => row.map(cellOf));
  const width = grid[0]?.length ?? 0;
  for (const [i, row] of grid.entries()) {
    if (row.length !== width) {
      throw new Error(
        `The board is ragged: row 1 has ${count(width, "place")} and row ${i + 1} has ${row.length}. Make every row the same length, with a dot where there is no square.`,
      );
    }
  }
  return grid;
}
