import { isolated, names, wholeName } from "../../shared/words";
import { byChild, movesInWords } from "../changes/reseating";
import type { Day } from "../day/day";

/** One line of the to-do list, which one tick finishes. */
export interface Task {
  kind: keyof Day["todo"];
  /** The server's items that the line stands for. */
  ids: string[];
  /** The child's name or the sheet's number, which orders the lines. */
  name: string;
  words: string;
}

export function tasksOf({ todo, player, sheet }: Day): Task[] {
  const nameOf = (id: string) => isolated(wholeName(player.get(id) ?? { name: "A child" }));
  const where = ({ round, table }: { round: number; table: number }) => `round ${round}, table ${table}`;
  return [
    ...todo.waiting.map(({ id, player_id, round }): Task => {
      const name = nameOf(player_id);
      return { kind: "waiting", ids: [id], name, words: `${name} has no table in round ${round}.` };
    }),
    ...byChild(todo.tell).map(([child, moves]): Task => {
      const name = nameOf(child);
      return { kind: "tell", ids: moves.map(({ id }) => id), name, words: `${name} ${movesInWords(moves)}` };
    }),
    ...todo.print.map((item): Task => {
      const why =
        item.reason === "next_round" ? "its “Next round” line changed" : names(sheet.get(item.game_id)?.seats ?? []);
      return {
        kind: "print",
        ids: [item.id],
        name: String(item.sheet),
        words: `Sheet ${item.sheet}, for ${where(item)}: ${why}.`,
      };
    }),
    ...todo.discard.map((item): Task => {
      return {
        kind: "discard",
        ids: [item.id],
        name: String(item.sheet),
        words: `Sheet ${item.sheet}, from ${where(item)}.`,
      };
    }),
    ...todo.cards.map(({ id, player_id }): Task => {
      const name = nameOf(player_id);
      return { kind: "cards", ids: [id], name, words: `The card of ${name}.` };
    }),
  ];
}
