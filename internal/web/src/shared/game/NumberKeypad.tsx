import { eraseKey, type Key, Keypad } from "./Keypad";

const longest = 12;

interface Props {
  value: string;
  /** Adds a minus and a decimal point. */
  signs: boolean;
  /** The only digits that an answer can have twice running, if that is known. A double tap on another counts once. */
  doubled?: string;
  disabled: boolean;
  onValue(value: string): void;
  onDone(value: string): void;
}

/** The keypad for typing a number. */
export function NumberKeypad({ value, signs, doubled, disabled, onValue, onDone }: Props) {
  const adding = (text: string, fits = true): Key => ({
    typed: text,
    text,
    once: doubled?.includes(text) === false,
    press: () => fits && value.length < longest && onValue(value + text),
  });
  const negate = () => onValue(value.startsWith("−") ? value.slice(1) : `−${value}`);
  const minus = { typed: "-", text: "−", label: "Minus", class: "key-minus", once: true, press: negate };
  const point = { ...adding(".", !value.includes(".")), label: "Decimal point" };
  const erase = eraseKey(() => onValue(value.slice(0, -1)));
  const keys: Key[] = [
    ...[..."123456789"].map((digit) => adding(digit)),
    ...(signs ? [minus, adding("0"), point, erase] : [erase, adding("0")]),
    {
      typed: "Enter",
      icon: "check",
      label: "Done",
      kind: "primary",
      class: "key-done",
      disabled: !/\d/.test(value),
      press: () => onDone(value),
    },
  ];
  return <Keypad keys={keys} disabled={disabled} class={signs ? "keypad-number keypad-signs" : "keypad-number"} />;
}
