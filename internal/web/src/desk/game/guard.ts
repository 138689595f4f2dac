import { useRef } from "preact/hooks";
import { ApiError } from "../../shared/api/client";
import { api } from "../../shared/api/session";
import type { Game } from "../../shared/api/types";
import { score } from "../../shared/words";

/**
 * Sends a change with the version that the game had when a dialog opened, so that it never overwrites play that the
 * organizer has not seen. A refusal says how the game now stands, and sending again then goes ahead.
 */
export function useGuard(game: Game) {
  const seen = useRef(game.version);
  return async <Reply>(send: (version: number) => Promise<Reply>): Promise<Reply> => {
    try {
      return await send(seen.current);
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== "stale_version") throw error;
      const now = await api.get("/games/{id}", { path: { id: game.id } });
      seen.current = now.version;
      throw new Error(
        `The game changed while this was open, and stands at ${score(now.totals)}. If you are still sure, try again.`,
      );
    }
  };
}
