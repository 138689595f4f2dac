import type { Rules } from "../shared/api/types";
import { count, listed } from "../shared/words";

type Operation = Rules["operations"][number];

const signs: Record<Operation, string> = { "+": "+", "-": "−", "*": "×", "/": "÷" };
const order: Operation[] = ["+", "-", "*", "/"];
const smallNumbers = ["no", "one", "two", "three"];

/** "three dice", or "two 6-sided dice and one 10-sided die". */
export function diceWords({ dice }: Rules): string {
  if (dice.every((faces) => faces === 6)) return "three dice";
  return listed(
    [...new Set(dice)].map((faces) => {
      const many = dice.filter((other) => other === faces).length;
      return `${smallNumbers[many]} ${faces}-sided ${many === 1 ? "die" : "dice"}`;
    }),
  );
}

/** "+, −, × or ÷". */
export function operationWords({ operations }: Rules): string {
  return listed(order.filter((sign) => operations.includes(sign)).map((sign) => signs[sign])).replace(" and ", " or ");
}

export function scoringWords({ scoring }: Rules): string {
  const base = { standard: "1 point, plus 1", neighbors: "1 point", hybrid: "its own number, plus 1" }[scoring];
  return `A square scores ${base} for each marked square that it touches.`;
}

/** The sum for a square that touches two marks. */
export function scoreExample({ scoring }: Rules, square: number): string {
  return { standard: "1 + 2 = 3 points", neighbors: "2 points", hybrid: `${square} + 2 = ${square + 2} points` }[
    scoring
  ];
}

export function endingWords({ ends, turns, line }: Rules): string[] {
  const highest = "The higher total wins the game, and equal totals share the win.";
  const limit = turns ? ` Nobody has more than ${count(turns, "turn")}.` : "";
  switch (ends) {
    case "turns":
      return [`The game ends when everyone has had ${count(turns ?? 0, "turn")}, or the board is full.`, highest];
    case "all_out":
      return [
        "Three of your own turns in a row with no mark put you out, and you may no longer challenge.",
        `The game ends when everyone is out, or the board is full.${limit}`,
        highest,
      ];
    case "line":
      return [
        `One player marks X and the other O. The first with ${line} in a line wins: across, down or on a diagonal.`,
        `It is a draw if the board fills, or you both go three turns in a row with no mark.${limit}`,
      ];
  }
}

/** What the first step of a calculation may not be, or may. Nothing is said of what the operations cannot give. */
export function stepWords({ operations, negative_steps, fraction_steps }: Rules): string {
  const steps = [
    { possible: operations.includes("-"), allowed: negative_steps, words: "below zero" },
    { possible: operations.includes("/"), allowed: fraction_steps, words: "a fraction" },
  ];
  const sentence = (verb: string, allowed: boolean) => {
    const kinds = steps.filter((step) => step.possible && step.allowed === allowed).map((step) => step.words);
    return kinds.length > 0 ? `Your first step ${verb} be ${kinds.join(" or ")}.` : "";
  };
  return `${sentence("may", true)} ${sentence("may not", false)}`.trim();
}

export interface Example {
  dice: number[];
  working: string;
  square: number;
}

function apply(a: number, operation: Operation, b: number): number {
  return { "+": a + b, "-": a - b, "*": a * b, "/": a / b }[operation];
}

/** A move that these rules allow, on this board. A strange enough board has none. */
export function example({ dice, operations, grid }: Rules): Example | undefined {
  const squares = new Set(grid.flat());
  const firsts = order.filter((sign) => operations.includes(sign));
  const seconds = (["*", "-", "+", "/"] as const).filter((sign) => operations.includes(sign));
  for (const wanted of [
    [3, 4, 2],
    [6, 3, 2],
    [6, 2, 1],
    [2, 1, 1],
  ]) {
    const [a = 1, b = 1, c = 1] = wanted.map((face, i) => Math.min(face, dice[i] ?? face));
    for (const first of firsts) {
      const step = apply(a, first, b);
      const second = seconds.find((sign) => squares.has(apply(step, sign, c)));
      if (!second || step < 0 || !Number.isInteger(step)) continue;
      const square = apply(step, second, c);
      const working = `${a} ${signs[first]} ${b} = ${step}, then ${step} ${signs[second]} ${c} = ${square}`;
      return { dice: [a, b, c], working, square };
    }
  }
  return undefined;
}
