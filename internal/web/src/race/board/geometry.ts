/** The track winds upward from the bottom left, in a box of this size. */
export const box = { width: 720, height: 700 };

const perRow = 7;
const margin = 60;

export interface Point {
  x: number;
  y: number;
}

/** The middle of a square, on a track of this length. */
export function middle(position: number, length: number): Point {
  const row = Math.floor(position / perRow);
  const column = row % 2 === 0 ? position % perRow : perRow - 1 - (position % perRow);
  const rows = Math.max(2, Math.ceil(length / perRow));
  return {
    x: margin + (column * (box.width - 2 * margin)) / (perRow - 1),
    y: box.height - margin - (row * (box.height - 2 * margin)) / (rows - 1),
  };
}

/** The squares that a roll steps on, turning back at WIN!. */
export function route(from: number, die: number, length: number): number[] {
  const goal = length - 1;
  return Array.from({ length: die }, (_, step) => goal - Math.abs(goal - (from + step + 1)));
}
