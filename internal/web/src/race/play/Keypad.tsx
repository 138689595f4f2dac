import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../shared/ui/Button";

const longest = 12;

interface Props {
  value: string;
  /** Adds a minus and a decimal point. */
  signs: boolean;
  disabled: boolean;
  onValue(value: string): void;
  onDone(value: string): void;
}

function edited(value: string, key: string, signs: boolean): string {
  if (key === "Backspace") return value.slice(0, -1);
  if (signs && key === "-") return value.startsWith("−") ? value.slice(1) : `−${value}`;
  const fits = /^\d$/.test(key) || (signs && key === "." && !value.includes("."));
  return fits && value.length < longest ? value + key : value;
}

/** Takes a number from taps or from a keyboard, without opening the system's own. */
export function Keypad({ value, signs, disabled, onValue, onDone }: Props) {
  // Keys can come faster than renders.
  const latest = useRef(value);
  function press(key: string) {
    if (disabled) return;
    if (key === "Enter" && /\d/.test(latest.current)) onDone(latest.current);
    latest.current = edited(latest.current, key, signs);
    onValue(latest.current);
  }

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      // Enter on a button that Tab reached presses that button.
      const onButton = event.key === "Enter" && document.activeElement?.matches("button, a");
      if (!onButton && !event.ctrlKey && !event.metaKey && !event.altKey) press(event.key);
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });

  // A click leaves the focus where it was, so that Enter still means Done.
  const key = (name: string) => ({ onClick: () => press(name), onMouseDown: (event: Event) => event.preventDefault() });
  return (
    <fieldset class={signs ? "keypad keypad-signs" : "keypad"} aria-label="Keypad" disabled={disabled}>
      {[..."123456789"].map((digit) => (
        <Button key={digit} {...key(digit)}>
          {digit}
        </Button>
      ))}
      {signs && (
        <Button class="key-minus" aria-label="Minus" {...key("-")}>
          −
        </Button>
      )}
      {!signs && <Button class="key-erase" icon="backspace" aria-label="Erase" {...key("Backspace")} />}
      <Button {...key("0")}>0</Button>
      {signs && (
        <>
          <Button class="key-point" aria-label="Decimal point" {...key(".")}>
            .
          </Button>
          <Button class="key-erase" icon="backspace" aria-label="Erase" {...key("Backspace")} />
        </>
      )}
      <Button
        class="key-done"
        kind="primary"
        icon="check"
        aria-label="Done"
        disabled={!/\d/.test(value)}
        {...key("Enter")}
      />
    </fieldset>
  );
}
