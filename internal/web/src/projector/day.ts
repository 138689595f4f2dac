import { type Api, isMissing } from "../shared/api/client";
import type { Schema } from "../shared/api/types";
import type { Source } from "../shared/data/live";

/** All that the projector shows, so that any view can be opened while the connection is down. */
export interface Day {
  tournament: Schema<"Tournament">;
  standings: Schema<"Standings">;
  /** The games that count. Only their seating is kept up to date. */
  sheets: Schema<"Sheet">[];
  publicUrl?: string;
}

function unlessOff(error: unknown): undefined {
  if (isMissing(error)) return undefined;
  throw error;
}

export function daySource(api: Api, id: string): Source<Day> {
  const request = { path: { id }, timeoutMs: 20_000 };
  const getStandings = () => api.get("/tournaments/{id}/standings", { ...request, query: { live: true } });
  return {
    api,
    events: `/tournaments/${encodeURIComponent(id)}/events`,
    restMs: 200,
    async load() {
      const [tournament, standings, sheets, link] = await Promise.all([
        api.get("/tournaments/{id}", request),
        getStandings(),
        api.get("/tournaments/{id}/sheets", request),
        api.get("/tournaments/{id}/public-link", request).catch(unlessOff),
      ]);
      const counting = sheets.items.filter((sheet) => sheet.status !== "void");
      return { tournament, standings, sheets: counting, publicUrl: link?.url };
    },
    loadGames: async (day) => ({ ...day, standings: await getStandings() }),
  };
}

/**
 * The round that children need tables for: the latest with a score, or once that is over, the next.
 * A round that has been started comes before both, since the last one's sheets may still be out.
 */
export function currentRound({ tournament, standings, sheets }: Day): number {
  const rows = standings.divisions.flatMap((division) => division.rows);
  const hasScore = (round: number) =>
    rows.some((row) => row.game_ids[round - 1] && typeof row.round_scores[round - 1] === "number");
  let round = tournament.rounds_seated;
  while (round > 0 && !hasScore(round)) round--;
  const playing = standings.open_games.some((game) => game.round === round);
  const started = sheets.reduce((last, sheet) => (sheet.round_started ? Math.max(last, sheet.round) : last), 0);
  return Math.min(Math.max(playing ? round : round + 1, started), tournament.rounds_seated);
}
