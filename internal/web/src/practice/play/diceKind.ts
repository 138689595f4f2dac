import { useState } from "preact/hooks";
import { browserStore } from "../../shared/storage";

export type DiceKind = "screen" | "real";

const key = "contig.practice.dice";

/** Whether this tablet rolls its own dice. It is remembered from game to game. */
export function useDiceKind(): [DiceKind, (kind: DiceKind) => void] {
  const [kind, setKind] = useState<DiceKind>(browserStore.text(key) === "real" ? "real" : "screen");
  return [
    kind,
    (next) => {
      browserStore.setText(key, next);
      setKind(next);
    },
  ];
}
