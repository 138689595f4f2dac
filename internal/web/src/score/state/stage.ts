import type { Kept, Place } from "./saved";
import type { Tablet } from "./tablet";

/** What the table has to do next. */
export type Stage =
  | { name: "names"; kept: Kept; reseated: boolean }
  | { name: "play" | "handover" | "called off"; kept: Kept }
  | { name: "loading" | "no game yet" | "done" };

export function stageOf(tablet: Tablet, place: Place): Stage {
  const { games, confirmed, session } = tablet.saved;
  const isOver = ({ game }: Kept) => !tablet.sheet(game.id).next;
  const scoredHere = ({ game }: Kept) => tablet.outbox.of(game.id).length > 0;

  const chosen = games[place.gameId ?? ""];
  if (chosen) {
    const unsettled = chosen.held || tablet.outbox.of(chosen.game.id).some((entry) => entry.order > chosen.through);
    if (!chosen.void || unsettled) {
      const closed = confirmed.includes(chosen.game.id) || chosen.game.paper || (session?.pass.finished && !unsettled);
      return { name: closed && isOver(chosen) ? "handover" : "play", kept: chosen };
    }
    if (chosen.game.turns.length > 0) return { name: "called off", kept: chosen };
  }

  const atTable = tablet.gamesAt(place.table).filter((kept) => !kept.void);
  const next = atTable.find(
    (kept) =>
      (kept.game.round ?? 0) >= place.round &&
      (!isOver(kept) || (scoredHere(kept) && !confirmed.includes(kept.game.id))),
  );
  if (session?.pass.finished) return { name: "done" };
  if (next) return { name: "names", kept: next, reseated: place.gameId !== undefined };
  if (atTable.length === 0 && !tablet.link.loaded.includes(place.table)) return { name: "loading" };
  const lastRound = atTable[atTable.length - 1]?.game.round ?? 0;
  return { name: lastRound >= (session?.pass.round_count ?? 0) ? "done" : "no game yet" };
}

/** Leaves a game for the table's next, which after a change of seating is in the same round. */
export function moveOn(tablet: Tablet, { game, void: isVoid }: Kept): void {
  tablet.save({ place: { table: game.table ?? 0, round: (game.round ?? 0) + (isVoid ? 0 : 1) } });
}
