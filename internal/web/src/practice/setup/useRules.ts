import { useRef, useState } from "preact/hooks";
import type { Rules, Schema } from "../../shared/api/types";
import { type Load, useLoad } from "../../shared/data/load";
import { api } from "../../shared/practice/player";

/** What has been chosen. With the board "custom", the grid is in `typed`. */
export interface Chosen extends Omit<Schema<"Overrides">, "board" | "preset"> {
  preset: Rules["preset"];
  board?: string;
  typed?: string;
}

export interface RuleChoice {
  chosen: Chosen;
  choose(chosen: Chosen): void;
  /** The server's check of what is chosen now. */
  checked: Load<Schema<"CheckedRules">> & { fresh: boolean };
  /** The last whole rule set that the server accepted, so that a slip does not take the form away. */
  rules?: Rules;
}

function cellOf(word: string): number | null {
  if (word === ".") return null;
  if (/^\d{1,9}$/.test(word)) return Number(word);
  throw new Error(`“${word}” cannot go on a board. Type whole numbers, with a dot for a hole.`);
}

export function useRules(first: Chosen = { preset: "classic" }): RuleChoice {
  const [chosen, choose] = useState(first);
  const checked = useLoad(
    ["rules", chosen],
    async () => {
      const { typed = "", board, ...rest } = chosen;
      const rows = () => typed.split("\n").flatMap((line) => (line.trim() ? [line.match(/[^\s,]+/g) ?? []] : []));
      const rules = { ...rest, board: board === "custom" ? rows().map((row) => row.map(cellOf)) : board };
      return api.post("/rules/check", { body: { rules } });
    },
    { keepLast: true },
  );
  const accepted = useRef<Rules>();
  accepted.current = checked.data?.rules ?? accepted.current;
  return { chosen, choose, checked, rules: accepted.current };
}
