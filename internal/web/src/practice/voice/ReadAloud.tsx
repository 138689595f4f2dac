import { useEffect } from "preact/hooks";
import { Button } from "../../shared/ui/Button";
import { say, useVoice } from "./voice";

/** Turns reading aloud on and off. A device with no offline voice has no such button. */
export function ReadAloud() {
  const { able, on, turn } = useVoice();
  if (!able) return null;
  return <Button size="small" icon="sound" aria-label="Read aloud" aria-pressed={on} onClick={() => turn(!on)} />;
}

/** Says a prompt when it appears or changes, and when reading aloud is turned on. It shows nothing. */
export function Say({ children: text }: { children: string }) {
  const { on } = useVoice();
  useEffect(() => {
    if (on && text) say(text);
  }, [on, text]);
  return null;
}
