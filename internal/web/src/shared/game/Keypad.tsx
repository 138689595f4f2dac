import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/Button";
import type { IconName } from "../ui/Icon";
import { classes } from "../words";
import "./keypad.css";

export interface Key {
  /** The key of a real keyboard that does the same, as KeyboardEvent names it. */
  typed: string;
  text?: ComponentChildren;
  icon?: IconName;
  /** What a screen reader says, where the text is not a word or a number. */
  label?: string;
  kind?: "primary" | "sunny";
  class?: string;
  disabled?: boolean;
  /** Nobody means to tap it twice running, so a double tap counts once. */
  once?: boolean;
  press(): void;
}

export function eraseKey(press: () => void): Key {
  return { typed: "Backspace", icon: "backspace", label: "Erase", class: "key-erase", press };
}

/**
 * Large keys that also answer to a real keyboard, and never open the system's own. It holds no value: NumberKeypad
 * and EquationKeypad say what the keys are, and what each does.
 */
export function Keypad({ keys, disabled, class: extra }: { keys: Key[]; disabled?: boolean; class?: string }) {
  const box = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const covered = [...document.querySelectorAll(".dialog")].pop()?.contains(box.current) === false;
      // Enter on a button that Tab reached presses that button.
      const onButton = event.key === "Enter" && document.activeElement?.matches("button, a");
      if (disabled || covered || onButton || event.ctrlKey || event.metaKey || event.altKey) return;
      const key = keys.find((each) => each.typed === event.key && !each.disabled);
      if (!key) return;
      event.preventDefault();
      key.press();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [keys, disabled]);

  return (
    <fieldset ref={box} class={classes("keypad", extra)} aria-label="Keypad" disabled={disabled}>
      {[...keys.entries()].map(([place, { typed, text, label, once, press, ...look }]) => (
        // A click leaves the focus where it was, so that Enter does not press this key again.
        <Button
          key={place}
          {...look}
          aria-label={label}
          data-repeats={once || typed === "Enter" ? undefined : true}
          onClick={press}
          onMouseDown={(event) => event.preventDefault()}
        >
          {text}
        </Button>
      ))}
    </fieldset>
  );
}
