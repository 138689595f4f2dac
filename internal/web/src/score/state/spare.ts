import type { Game } from "../../shared/api/types";
import { browserStore } from "../../shared/storage";

const key = "contig.score.spare";

/**
 * The games of every table that the pass covers, so that the tablet can go to any of them with no network. They have
 * a key of their own, since what `Saved` holds is written again at every turn.
 */
export const spareGames = {
  at: (table: number) => browserStore.get<Game[]>(key, []).filter((game) => game.table === table),

  keep(games: Game[] | undefined): void {
    browserStore.set(key, games);
    // They must not take the room that the outbox needs.
    if (!browserStore.works) browserStore.set(key, undefined);
  },
};
