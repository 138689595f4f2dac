import { useRef, useState } from "preact/hooks";
import type { Rules, Schema } from "../../shared/api/types";
import { readGrid } from "../../shared/boards/gridText";
import { type Load, useLoad } from "../../shared/data/load";
import { api } from "../../shared/practice/player";
import { keepingOwnBoard, onBoardInUse } from "./ownBoard";

/** What has been chosen. With the board "custom", the grid is in `typed`. */
export interface Chosen extends Omit<Schema<"Overrides">, "board" | "preset"> {
  preset: Rules["preset"];
  board?: string;
  typed?: string;
  /** The id of the saved board that `typed` came from, until it is changed. */
  saved?: string;
}

export interface RuleChoice {
  chosen: Chosen;
  choose(chosen: Chosen): void;
  /** The server's check of what is chosen now. */
  checked: Load<Schema<"CheckedRules">> & { fresh: boolean };
  /** The last whole rule set that the server accepted, so that a slip does not take the form away. */
  rules?: Rules;
}

/** Whether `rules` are those of what is chosen now, and not the last that were accepted. */
export function isPlayable({ checked }: RuleChoice): boolean {
  return checked.fresh && checked.error === undefined;
}

export function useRules(first: Chosen = { preset: "classic" }): RuleChoice {
  const [chosen, setChosen] = useState(() => onBoardInUse(first));
  const choose = (next: Chosen) => setChosen(keepingOwnBoard(chosen, next));
  const checked = useLoad(
    ["rules", chosen],
    async () => {
      const { typed = "", board, saved: _, ...rest } = chosen;
      const rules = { ...rest, board: board === "custom" ? readGrid(typed) : board };
      return api.post("/rules/check", { body: { rules } });
    },
    { keepLast: true },
  );
  const accepted = useRef<Rules>();
  accepted.current = checked.data?.rules ?? accepted.current;
  // A page that opens on a board with an error has no accepted rules yet, and needs some to show the form around.
  const stuck = checked.error !== undefined && !accepted.current;
  const plain = useLoad(["rules", "plain", stuck], async () =>
    stuck ? (await api.post("/rules/check", { body: { rules: { preset: chosen.preset } } })).rules : null,
  );
  return { chosen, choose, checked, rules: accepted.current ?? plain.data ?? undefined };
}
