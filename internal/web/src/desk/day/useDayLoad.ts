import type { Api } from "../../shared/api/client";
import { api } from "../../shared/api/session";
import { refresh } from "../../shared/data/cache";
import { useLive } from "../../shared/data/live";
import { type Load, useLoad } from "../../shared/data/load";
import { contactsOf, tabletsOf } from "../tablets/contact";
import type { Day } from "./day";
import { takeUpOldNotes } from "./notes";
import { followSheets, loadSheets } from "./sheets";

/** The beginning of the key of all that is loaded about a tournament. Turns leave the "roster" part as it is. */
export function dayKey(id: string, part?: "roster" | "play" | "sheets"): string[] {
  return part ? ["tournament", id, part] : ["tournament", id];
}

/** Keeps all that is loaded under a tournament's key up to date, and says whether the server can be heard. */
export function useLiveDay(client: Api, id: string): boolean {
  // In a full gym turns never stop coming, so the desk rests between fetches.
  const events = { api: client, events: `/tournaments/${encodeURIComponent(id)}/events`, restMs: 400 };
  const afterTurns = (gameIds: ReadonlySet<string>) =>
    Promise.all([refresh(dayKey(id, "play")), followSheets(dayKey(id, "sheets"), id, gameIds)]);
  return useLive(events, (gameIds) => (gameIds ? afterTurns(gameIds) : refresh(dayKey(id)))).connected;
}

type Fetched = Omit<Day, "account" | "made" | "change" | "reseat" | "openGame">;

/** Fetches a tournament, and fetches it again as it changes. */
export function useDayLoad(id: string): Load<Fetched> & { connected: boolean } {
  const [rosterKey, playKey] = [dayKey(id, "roster"), dayKey(id, "play")];
  const roster = useLoad(rosterKey, async () => {
    const path = { id };
    await takeUpOldNotes(id);
    const [tournament, { items: players }, { items: allPasses }, notes, address, todo, undo] = await Promise.all([
      api.get("/tournaments/{id}", { path }),
      api.get("/tournaments/{id}/players", { path }),
      api.get("/tournaments/{id}/passes", { path }),
      api.get("/tournaments/{id}/notes", { path }),
      api.get("/address"),
      api.get("/tournaments/{id}/todo", { path }),
      api.get("/tournaments/{id}/undo", { path }),
    ]);
    const passes = allPasses.filter(({ role }) => role === "scorekeeper");
    const jobPasses = allPasses.filter(({ role }) => role !== "scorekeeper");
    const player = new Map(players.map((child) => [child.id, child]));
    return {
      path,
      tournament,
      players,
      player,
      passes,
      jobPasses,
      notes,
      address,
      todo,
      latest: undo.change,
      tablets: tabletsOf(passes),
      contacts: contactsOf(passes),
    };
  });
  const play = useLoad(dayKey(id, "sheets"), () => loadSheets(id));
  const connected = useLiveDay(api, id);
  const data = roster.data && play.data && { ...roster.data, ...play.data, rosterKey, playKey };
  const error = roster.error ?? play.error;
  return { data, error, reload: () => refresh(dayKey(id)), connected: connected && !error };
}
