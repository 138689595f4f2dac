import { useState } from "preact/hooks";
import { save, saved } from "../../shared/practice/session";

export type DiceKind = "screen" | "real";

const key = "contig.practice.dice";

/** Whether this tablet rolls its own dice. It is remembered from game to game. */
export function useDiceKind(): [DiceKind, (kind: DiceKind) => void] {
  const [kind, setKind] = useState<DiceKind>(saved(key) === "real" ? "real" : "screen");
  return [
    kind,
    (next) => {
      save(key, next);
      setKind(next);
    },
  ];
}
