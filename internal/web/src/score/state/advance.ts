import type { Game, Schema } from "../../shared/api/types";
import { preview } from "../../shared/game/scoresheet";
import type { Entry } from "../../shared/outbox/entry";

/**
 * The game as the server has it after a turn, made from the reply, so that an ordinary turn costs one request. It is
 * nothing where more than that turn may have happened, where the game is over, or where the tablet judges otherwise.
 */
export function afterTurn(game: Game, entry: Entry, outcome: Schema<"Outcome">): Game | undefined {
  const { turn, totals, next, status, head, version } = outcome;
  const follows = game.head === entry.after && head === entry.id && version === game.version + 1;
  if (entry.kind !== "turn" || !turn || !follows || status !== "playing" || game.open_conflicts > 0) return undefined;
  // The reply does not have the board.
  const { marks, out, challengeable, ...own } = preview(game, [], [entry]);
  const judged = own.turns[game.turns.length];
  const agrees =
    String([judged?.verdict, judged?.marked, judged?.cell, own.totals, own.next?.seat]) ===
    String([turn.verdict, turn.marked, turn.cell, totals, next?.seat]);
  if (!agrees) return undefined;
  const turns = [...game.turns, turn];
  return { ...game, turns, totals, next, status, head, version, marks, out, challengeable, roll: undefined };
}
