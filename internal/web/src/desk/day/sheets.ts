import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { cache, refresh } from "../../shared/data/cache";
import { withNumbers } from "../../shared/words";
import type { Day, Sheet } from "./day";

type Sheets = Pick<Day, "sheets" | "sheet" | "conflicts" | "hands">;

/** The most games that the server reads by id. */
const mostGames = 100;

function indexed(all: Sheet[]): Pick<Day, "sheets" | "sheet"> {
  const sheet = new Map(all.map((one) => [one.game_id, one]));
  return { sheets: [...sheet.values()].filter(({ status }) => status !== "void"), sheet };
}

export async function loadSheets(id: string): Promise<Sheets> {
  const path = { id };
  const [sheets, conflicts, hands] = await Promise.all([
    api.get("/tournaments/{id}/sheets", { path }),
    api.get("/tournaments/{id}/conflicts", { path }),
    api.get("/tournaments/{id}/hands", { path }),
  ]);
  return { ...indexed(sheets.items.map(withNumbers)), conflicts: conflicts.items, hands: hands.items };
}

/** A game's sheet with its new score, or nothing where more than that may have changed. */
function advanced(before: Sheets, { game_id, score, in_conflict, hand_raised }: Schema<"Progress">): Sheet | undefined {
  const sheet = before.sheet.get(game_id);
  const isOfIt = (other: { game_id: string }) => other.game_id === game_id;
  if (in_conflict || before.conflicts.some(isOfIt) || hand_raised || before.hands.some(isOfIt)) return undefined;
  // A round's first entry starts it, which all of its sheets say, and an undo can take that back.
  if (!sheet?.round_started || score.status === "ready" || score.status === "void") return undefined;
  return { ...sheet, next_turn: undefined, did_not_play: undefined, left_early: undefined, live: undefined, ...score };
}

/** Brings what loadSheets gave under this key up to date. After ordinary turns, that takes one small request. */
export async function followSheets(key: string[], id: string, gameIds: ReadonlySet<string>): Promise<void> {
  const atRest = () => {
    const state = cache.getQueryState<Sheets>(key);
    return state?.status === "success" && state.fetchStatus === "idle" ? state.data : undefined;
  };
  const before = atRest();
  if (!before || gameIds.size > mostGames) return refresh(key);
  // The whole fetch shows a failure, and tries again.
  const progress = await api
    .get("/tournaments/{id}/progress", { path: { id }, query: { game_ids: [...gameIds] } })
    .catch(() => undefined);
  const changed = progress?.items.flatMap((game) => advanced(before, game) ?? []);
  if (changed?.length !== gameIds.size || atRest() !== before) return refresh(key);
  cache.setQueryData(key, { ...before, ...indexed([...before.sheet.values(), ...changed]) });
}
