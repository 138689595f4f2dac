import { useState } from "preact/hooks";
import type { Rules, Schema } from "../../shared/api/types";
import { type Answer, useAnswer } from "../../shared/practice/asking";
import { api } from "../client";

export type Overrides = Schema<"Overrides">;

/** What has been chosen. With the board "custom", the grid is in `typed`. */
export interface Chosen extends Omit<Overrides, "board" | "preset"> {
  preset: Rules["preset"];
  board?: string;
  typed?: string;
}

export interface RuleChoice {
  chosen: Chosen;
  choose(chosen: Chosen): void;
  /** The whole rule set, as the server works it out. */
  checked: Answer<Schema<"CheckedRules">>;
}

function cellOf(word: string): number | null {
  if (word === ".") return null;
  if (/^\d{1,9}$/.test(word)) return Number(word);
  throw new Error(`“${word}” cannot go on a board. Type whole numbers, with a dot for a hole.`);
}

export function useRules(): RuleChoice {
  const [chosen, choose] = useState<Chosen>({ preset: "classic" });
  const checked = useAnswer(chosen, async () => {
    const { typed = "", board, ...rest } = chosen;
    const rows = () => typed.split("\n").flatMap((line) => (line.trim() ? [line.match(/[^\s,]+/g) ?? []] : []));
    const rules = { ...rest, board: board === "custom" ? rows().map((row) => row.map(cellOf)) : board };
    return api.post("/rules/check", { body: { rules } });
  });
  return { chosen, choose, checked };
}
