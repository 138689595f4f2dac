// Who is playing decides which games are offered, and on which board.

import type { Rules } from "../../shared/api/types";
import { games } from "../../shared/practice/words";
import { browserStore, useStored } from "../../shared/storage";
import type { Chosen } from "./useRules";

export type Age = "little" | "big";

/** Undefined until someone has said. It is remembered from game to game. */
export function useAge() {
  return useStored<Age | undefined>(browserStore, "contig.practice.age", undefined);
}

export function gamesFor(age?: Age): Partial<typeof games> {
  if (age !== "little") return games;
  return { junior: games.junior, tic_tac_toe: { ...games.tic_tac_toe, about: "A small board, with + and −." } };
}

export function gameFor(age: Age | undefined, preset: Rules["preset"]): Chosen {
  return age === "little" && preset === "tic_tac_toe" ? { preset, board: "tic_tac_toe_math" } : { preset };
}

export function firstGame(age?: Age): Chosen {
  return gameFor(age, age === "little" ? "junior" : "classic");
}

/** A game of only adding and taking away gets the junior's screens. It needs no brackets, since the dice can go in any order. */
export function isJunior(rules: Rules): boolean {
  return rules.operations.every((operation) => operation === "+" || operation === "-");
}
