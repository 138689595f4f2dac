import type { Rules, Turn } from "../api/types";

type Operation = Rules["operations"][number];
type Fraction = [top: number, bottom: number];
export type Reason = NonNullable<Turn["reason"]>;

/** Three numbers and the two operations between them. */
interface Formula {
  numbers: [number, number, number];
  operations: [Operation, Operation];
  rightFirst: boolean;
}

/** A bottom of 0 stands for a division by zero. With three dice, only the second step can make one. */
function apply([a, b]: Fraction, operation: Operation, [c, d]: Fraction): Fraction {
  if (operation === "*") return [a * c, b * d];
  if (operation === "/") return [a * d, b * c];
  return [operation === "+" ? a * d + c * b : a * d - c * b, b * d];
}

function steps({ numbers: [a, b, c], operations: [left, right], rightFirst }: Formula): [Fraction, Fraction] {
  const first = rightFirst ? apply([b, 1], right, [c, 1]) : apply([a, 1], left, [b, 1]);
  return [first, rightFirst ? apply([a, 1], left, first) : apply(first, right, [c, 1])];
}

/** With n for a number and o for an operation. */
const equationShapes = ["(non)on", "no(non)", "nonon"];

const bindsTight = (operation: Operation) => operation === "*" || operation === "/";

/** Reads the forms that the keypad writes or once wrote. The engine reads many more, and those give undefined here. */
export function readEquation(text: string): Formula | undefined {
  const plain = text.replace(/[×x]/g, "*").replace(/÷/g, "/").replace(/−/g, "-").replace(/=\d+$/, "");
  const shape = plain.replace(/\d+/g, "n").replace(/[-+*/]/g, "o");
  const [a, b, c] = (plain.match(/\d+/g) ?? []).map(Number);
  const [left, right] = (plain.match(/[-+*/]/g) ?? []) as Operation[];
  if (!equationShapes.includes(shape) || a === undefined || b === undefined || c === undefined || !left || !right) {
    return undefined;
  }
  const rightFirst = shape === "no(non)" || (shape === "nonon" && !bindsTight(left) && bindsTight(right));
  return { numbers: [a, b, c], operations: [left, right], rightFirst };
}

const rising = (numbers: readonly number[]) => [...numbers].sort((a, b) => a - b);

export function sameDice(a: readonly number[], b: readonly number[]): boolean {
  return String(rising(a)) === String(rising(b));
}

/** Whether a roll, or the start of one, can come from dice with so many faces each. */
export function diceFit(faces: readonly number[], roll: readonly number[]): boolean {
  const dice = rising(faces).reverse();
  return rising(roll)
    .reverse()
    .every((face, i) => face <= (dice[i] ?? 0));
}

/** The first thing wrong with a calculation that claims to make a square. */
export function faultIn(formula: Formula, rules: Rules, dice: readonly number[], square: number): Reason | undefined {
  const [[stepTop, stepBottom], [top, bottom]] = steps(formula);
  if (!sameDice(formula.numbers, dice)) return "wrong_dice";
  if (!formula.operations.every((operation) => rules.operations.includes(operation))) return "operation_not_allowed";
  if (bottom === 0) return "division_by_zero";
  if (stepTop < 0 && !rules.negative_steps) return "negative_step";
  if (stepTop % stepBottom !== 0 && !rules.fraction_steps) return "fraction_step";
  return top === square * bottom ? undefined : "wrong_result";
}

/** What a calculation comes to, if that is a whole number. */
export function resultOf(formula: Formula): number | undefined {
  const [, [top, bottom]] = steps(formula);
  return top % bottom === 0 ? top / bottom : undefined;
}

export function canMake(rules: Rules, dice: readonly number[], square: number): boolean {
  const [a = 0, b = 0, c = 0] = dice;
  const orders: Formula["numbers"][] = [
    [a, b, c],
    [a, c, b],
    [b, a, c],
    [b, c, a],
    [c, a, b],
    [c, b, a],
  ];
  const pairs = rules.operations.flatMap((left) =>
    rules.operations.map((right): Formula["operations"] => [left, right]),
  );
  return orders.some((numbers) =>
    pairs.some((operations) =>
      [false, true].some((rightFirst) => !faultIn({ numbers, operations, rightFirst }, rules, dice, square)),
    ),
  );
}
