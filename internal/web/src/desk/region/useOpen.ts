import { useState } from "preact/hooks";

/**
 * Which dialog is open. A live update can remove a dialog before its work has ended,
 * so each close is for its own opening only, and never shuts a later one.
 */
export function useOpen<T>(): [opened: T | undefined, open: (what: T) => void, close: () => void] {
  const [opening, setOpening] = useState<{ what: T }>();
  return [
    opening?.what,
    (what) => setOpening({ what }),
    () => setOpening((now) => (now === opening ? undefined : now)),
  ];
}
