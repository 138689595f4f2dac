import { useLayoutEffect, useRef } from "preact/hooks";
import { warn } from "../../shared/chime";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import type { Reading } from "./reading";

interface Props {
  query: NonNullable<Reading["query"]>;
  typed: string;
  onKeep(): void;
  onRetype(): void;
}

/** Enter and the digits do not answer it, or someone typing without looking would answer with their next turn. */
export function Query({ query: { words, doubt }, typed, onKeep, onRetype }: Props) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.focus(), []);
  function answer(event: KeyboardEvent) {
    const key = event.key.toLowerCase();
    if (doubt && key === "y") onKeep();
    else if (["n", "escape", "backspace"].includes(key)) onRetype();
    else return void (/^\d$/.test(key) && warn());
    event.preventDefault();
  }
  return (
    <div
      class="sheet-query stack"
      ref={box}
      role="alertdialog"
      aria-label="Look at this turn again"
      aria-describedby="turn-query"
      tabIndex={-1}
      onKeyDown={answer}
    >
      <p id="turn-query">
        <Icon name="warning" /> {words} <b>{doubt ? `Does the sheet really say ${typed}?` : `You typed “${typed}”.`}</b>
      </p>
      <div class="row">
        <Button onClick={onRetype}>
          Retype it <kbd>N</kbd>
        </Button>
        {doubt && (
          <Button onClick={onKeep}>
            Yes, the child slipped <kbd>Y</kbd>
          </Button>
        )}
      </div>
    </div>
  );
}
