import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { cache, refresh } from "../../shared/data/cache";
import { withNumbers } from "../../shared/words";
import type { Day, Sheet } from "./day";

type Sheets = Pick<Day, "sheets" | "sheet" | "conflicts">;

/** The most games that the server lists by id. */
const mostGames = 100;

function fetchSheets(id: string, game_ids?: string[]) {
  return Promise.all([
    api.get("/tournaments/{id}/sheets", { path: { id }, query: { game_ids } }),
    api.get("/tournaments/{id}/conflicts", { path: { id } }),
  ]);
}

function gathered(all: Sheet[], conflicts: Schema<"Conflict">[]): Sheets {
  const sheet = new Map(all.map((one) => [one.game_id, one]));
  return { sheets: [...sheet.values()].filter(({ status }) => status !== "void"), sheet, conflicts };
}

export async function loadSheets(id: string): Promise<Sheets> {
  const [sheets, conflicts] = await fetchSheets(id);
  return gathered(sheets.items.map(withNumbers), conflicts.items);
}

/** Brings what loadSheets gave under this key up to date, by fetching only the games that changed where that will do. */
export async function followSheets(key: string[], id: string, gameIds: ReadonlySet<string>): Promise<void> {
  const atRest = () => {
    const state = cache.getQueryState<Sheets>(key);
    return state?.status === "success" && state.fetchStatus === "idle" ? state.data : undefined;
  };
  const before = atRest();
  if (!before || gameIds.size > mostGames) return refresh(key);
  // The whole fetch shows a failure, and tries again.
  const [changed, conflicts] = await fetchSheets(id, [...gameIds]).catch(() => []);
  // A round's first entry starts it, which all of its sheets say.
  const alone = (now: Sheet) => before.sheet.get(now.game_id)?.round_started === now.round_started;
  if (!changed?.items.every(alone) || !conflicts || atRest() !== before) return refresh(key);
  cache.setQueryData(key, gathered([...before.sheet.values(), ...changed.items.map(withNumbers)], conflicts.items));
}
