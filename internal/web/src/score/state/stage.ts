import type { Place, StoredGame } from "./saved";
import type { Tablet } from "./tablet";

/** What the table has to do next. */
export type Stage =
  | { name: "names"; stored: StoredGame; reseated: boolean }
  | { name: "play" | "handover" | "called off"; stored: StoredGame }
  | { name: "loading" | "no game yet" | "done" };

export function stageOf(tablet: Tablet, place: Place): Stage {
  const { games, confirmed, session } = tablet.saved;
  const isOver = ({ game }: StoredGame) => !tablet.sheet(game.id).next;
  const scoredHere = ({ game }: StoredGame) => tablet.outbox.of(game.id).length > 0;

  const chosen = games[place.gameId ?? ""];
  if (chosen) {
    const unsettled = chosen.held || tablet.outbox.of(chosen.game.id).some((entry) => entry.order > chosen.through);
    if (!chosen.void || unsettled) {
      const closed = confirmed.includes(chosen.game.id) || chosen.game.paper || (session?.pass.finished && !unsettled);
      return { name: closed && isOver(chosen) ? "handover" : "play", stored: chosen };
    }
    if (chosen.game.turns.length > 0) return { name: "called off", stored: chosen };
  }

  const atTable = tablet.gamesAt(place.table).filter((stored) => !stored.void);
  const next = atTable.find(
    (stored) =>
      (stored.game.round ?? 0) >= place.round &&
      (!isOver(stored) || (scoredHere(stored) && !confirmed.includes(stored.game.id))),
  );
  if (session?.pass.finished) return { name: "done" };
  if (next) return { name: "names", stored: next, reseated: place.gameId !== undefined };
  if (atTable.length === 0 && !tablet.connection.loaded.includes(place.table)) return { name: "loading" };
  const lastRound = atTable[atTable.length - 1]?.game.round ?? 0;
  return { name: lastRound >= (session?.pass.round_count ?? 0) ? "done" : "no game yet" };
}

/** Leaves a game for the table's next, which after a change of seating is in the same round. */
export function moveOn(tablet: Tablet, { game, void: isVoid }: StoredGame): void {
  tablet.save({ place: { table: game.table ?? 0, round: (game.round ?? 0) + (isVoid ? 0 : 1) } });
}
