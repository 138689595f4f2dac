import { useState } from "preact/hooks";
import type { Rules } from "../../shared/api/types";
import { equationShapes } from "../../shared/game/arithmetic";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import "./keypad.css";

const signs = { "+": ["+", "plus"], "-": ["−", "minus"], "*": ["×", "times"], "/": ["÷", "divided by"] } as const;

interface Key {
  /** n for a die, o for an operation, or a bracket. */
  shape: string;
  text: string;
  label?: string;
  /** Which of the three dice it is. */
  die?: number;
}

/** Children say 3+4×2 for (3+4)×2, so where the two readings differ the scorekeeper picks one. */
function readings(keys: Key[]): string[] {
  const [a, left, b, right, c] = keys.map((key) => key.text);
  const twoWays = keys.length === 5 && "+−".includes(left ?? "") && "×÷".includes(right ?? "");
  return twoWays
    ? [`(${a}${left}${b})${right}${c}`, `${a}${left}(${b}${right}${c})`]
    : [keys.map((key) => key.text).join("")];
}

interface Props {
  rules: Rules;
  player: string;
  dice: number[];
  /** What was entered before. */
  equation?: string;
  onDone(equation: string | undefined): void;
  onClose(): void;
}

/** Writes an equation from the three dice. Only keys that lead to a whole one work, and it never shows a result. */
export function Keypad({ rules, player, dice, equation, onDone, onClose }: Props) {
  const [keys, setKeys] = useState<Key[]>([]);
  const shape = keys.map((key) => key.shape).join("");
  const whole = equationShapes.includes(shape) ? readings(keys) : [];

  const button = (key: Key) => {
    const used = key.die !== undefined && keys.some(({ die }) => die === key.die);
    const fits = equationShapes.some((full) => full.startsWith(shape + key.shape));
    return (
      <Button
        key={key.die ?? key.text}
        kind={key.shape === "n" ? "sunny" : "plain"}
        class={key.shape === "o" ? undefined : "keypad-third"}
        aria-label={key.label}
        disabled={used || !fits}
        onClick={() => setKeys([...keys, key])}
      >
        {key.text}
      </Button>
    );
  };

  const done =
    whole.length > 1 ? (
      whole.map((reading) => (
        <Button key={reading} kind="primary" size="large" onClick={() => onDone(reading)}>
          {reading}
        </Button>
      ))
    ) : (
      <>
        {equation && <Button onClick={() => onDone(undefined)}>Remove {equation}</Button>}
        <Button kind="primary" size="large" icon="check" disabled={whole.length === 0} onClick={() => onDone(whole[0])}>
          Done
        </Button>
      </>
    );
  return (
    <Dialog title={`What did ${player} say?`} class="keypad" onClose={onClose} actions={done}>
      <output class="keypad-line">{keys.map((key) => key.text).join("")}</output>
      <div class="keypad-keys">
        {dice.map((face, die) => button({ shape: "n", text: String(face), die }))}
        {Object.entries(signs)
          .filter(([operation]) => rules.operations.some((allowed) => allowed === operation))
          .map(([, [text, label]]) => button({ shape: "o", text, label }))}
        {button({ shape: "(", text: "(", label: "open bracket" })}
        {button({ shape: ")", text: ")", label: "close bracket" })}
        <Button
          class="keypad-third"
          icon="backspace"
          aria-label="Delete"
          disabled={keys.length === 0}
          onClick={() => setKeys(keys.slice(0, -1))}
        />
      </div>
      <p class="keypad-hint" role="status">
        {whole.length > 1 ? "That can be read two ways. Which step came first?" : "Use each die once."}
      </p>
    </Dialog>
  );
}
