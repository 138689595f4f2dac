// What keeps a board of one's own from being lost by a tap. The board in use is the tab's, so that it outlives a
// reload and goes between the explorer and a game's set-up. Numbers that are typed and not yet saved are the
// browser's, so that they wait under "Make my own" whatever is chosen meanwhile.

import { browserStore, tabStore } from "../../shared/storage";
import type { Chosen } from "./useRules";

type BoardPart = Pick<
  Chosen,
  "board" | "typed" | "saved" | "dice" | "operations" | "negative_steps" | "fraction_steps"
>;

const inUseKey = "contig.practice.board";
const unsavedKey = "contig.practice.board.unsaved";

function boardPart({ board, typed, saved, dice, operations, negative_steps, fraction_steps }: Chosen): BoardPart {
  return { board, typed, saved, dice, operations, negative_steps, fraction_steps };
}

export const unsavedBoard = () => browserStore.get<BoardPart | undefined>(unsavedKey, undefined);
export const forgetUnsaved = () => browserStore.set(unsavedKey, undefined);

/** Makes the next set-up in this tab begin with this board, built in or not. */
export function handOver(chosen: Chosen): void {
  tabStore.set(inUseKey, boardPart(chosen));
}

const isUnsaved = ({ board, saved }: Chosen) => board === "custom" && !saved;

/** A game as its card offers it, but on the tab's board if there is one. */
export function onBoardInUse(game: Chosen): Chosen {
  const board = tabStore.get<BoardPart | undefined>(inUseKey, undefined);
  if (!board) return game;
  // The little ones' games only add and take away. The board's own operations stay in the tab, for the next game.
  const little = game.preset === "junior" || game.board === "tic_tac_toe_math";
  return { ...game, ...board, ...(little && { operations: ["+", "-"] }) };
}

/** What a change of choices comes to. Tapping another game keeps one's own board. */
export function keepingOwnBoard(before: Chosen, next: Chosen): Chosen {
  const anotherGame = next.preset !== before.preset || next.board === undefined;
  if (before.board === "custom" && anotherGame) return onBoardInUse(next);
  tabStore.set(inUseKey, next.board === "custom" ? boardPart(next) : undefined);
  if (isUnsaved(before) && isUnsaved(next)) browserStore.set(unsavedKey, boardPart(next));
  return next;
}
