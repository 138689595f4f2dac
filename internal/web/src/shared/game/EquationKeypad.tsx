import type { Rules } from "../api/types";
import { Die } from "../ui/Die";
import { classes } from "../words";
import { eraseKey, type Key, Keypad } from "./Keypad";
import { operations } from "./signs";

/** An equation in the making: five blanks, filled in order with a die, a sign, a die, a sign and a die. */
export interface Blanks {
  /** `die` is its place in the roll, since two dice may show the same face. */
  filled: { text: string; die?: number }[];
  /** The brackets are round the second step, and not the first. */
  rightFirst: boolean;
}

export const emptyBlanks: Blanks = { filled: [], rightFirst: false };

/** The blanks by number, with the brackets among them. */
const layout = (rightFirst: boolean) => (rightFirst ? [0, 1, "(", 2, 3, 4, ")"] : ["(", 0, 1, 2, ")", 3, 4]);

/** The equation as the engine reads it, once every blank is filled. */
export function equationOf({ filled, rightFirst }: Blanks): string | undefined {
  const parts = layout(rightFirst).map((part) => (typeof part === "string" ? part : filled[part]?.text));
  return filled.length === 5 ? parts.join("") : undefined;
}

interface Props {
  rules: Rules;
  dice: readonly number[];
  /** The square that is claimed, to show after an equals sign. */
  square?: number;
  /** For the youngest: the dice are dots to count, and the sum goes from left to right with no brackets. */
  junior?: boolean;
  blanks: Blanks;
  onBlanks(blanks: Blanks): void;
}

/** The keypad for building an equation from a roll. Only keys that fit the next blank work, and it works nothing out. */
export function EquationKeypad({ rules, dice, square, junior, blanks, onBlanks }: Props) {
  const { filled, rightFirst } = blanks;
  const wantsDie = filled.length % 2 === 0;
  const fill = (text: string, die?: number) => onBlanks({ rightFirst, filled: [...filled, { text, die }] });
  const shown = ({ text, die }: Blanks["filled"][number]) =>
    junior && die !== undefined ? <Die value={Number(text)} faces={Math.max(...rules.dice)} /> : text;
  const keys = [
    ...dice.map(
      (face, die): Key => ({
        typed: String(face),
        text: shown({ text: String(face), die }),
        label: junior ? String(face) : undefined,
        kind: "sunny",
        disabled: !wantsDie || filled.some((blank) => blank.die === die),
        press: () => fill(String(face), die),
      }),
    ),
    {
      ...eraseKey(() => onBlanks({ rightFirst, filled: filled.slice(0, -1) })),
      disabled: filled.length === 0,
      once: junior,
    },
    ...rules.operations.map(
      (operation): Key => ({
        typed: operation,
        text: operations[operation].sign,
        label: operations[operation].said,
        disabled: wantsDie || filled.length === 5,
        press: () => fill(operations[operation].sign),
      }),
    ),
  ] satisfies Key[];
  const brackets: Key = {
    typed: "(",
    text: "Move brackets",
    icon: "swap",
    class: "key-brackets",
    press: () => onBlanks({ filled, rightFirst: !rightFirst }),
  };
  const parts = layout(rightFirst).filter((part) => !junior || typeof part === "number");
  return (
    <>
      <output class={classes("blanks", junior && "blanks-junior")}>
        {parts.map((part) => (
          <span key={part} class={classes(typeof part === "number" && "blank", part === filled.length && "blank-next")}>
            {typeof part === "string" ? part : filled[part] && shown(filled[part])}
          </span>
        ))}
        {square !== undefined && <span>= {square}</span>}
      </output>
      <Keypad
        keys={junior ? keys : [...keys, brackets]}
        class={classes("keypad-equation", junior && "keypad-junior")}
      />
    </>
  );
}
