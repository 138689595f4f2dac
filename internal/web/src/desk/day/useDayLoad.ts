import { useEffect, useMemo, useState } from "preact/hooks";
import type { Api } from "../../shared/api/client";
import { watch } from "../../shared/api/events";
import { type Load, useLoad } from "../parts/load";
import { api } from "../session";
import { tabletsOf } from "../tablets/contact";
import type { Day } from "./day";

/** In a full gym turns never stop coming, so after fetching the games the desk rests this long. */
const restMs = 400;

/** Listens to a tournament. It calls onPlay for any change, and onOther for one that is not just play. */
export function useHints(client: Api, id: string, onPlay: () => Promise<void>, onOther?: () => void): boolean {
  const [connected, setConnected] = useState(true);
  useEffect(() => {
    let behind = false;
    let fetching = false;
    async function catchUp() {
      fetching = true;
      while (behind) {
        behind = false;
        await onPlay();
        await new Promise((done) => setTimeout(done, restMs));
      }
      fetching = false;
    }
    function onChange(gameIds?: string[]) {
      if (!gameIds) onOther?.();
      behind = true;
      if (!fetching) void catchUp();
    }
    const stop = watch(client, `/tournaments/${encodeURIComponent(id)}/events`, {
      onChange,
      onConnection: setConnected,
      onRefused: () => onChange(),
    });
    return () => {
      behind = false;
      stop();
    };
  }, [client, id, onPlay, onOther]);
  return connected;
}

type Fetched = Omit<Day, "account" | "change" | "openGame">;

/** Fetches a tournament, and fetches it again as it changes. */
export function useDayLoad(id: string): Load<Fetched> & { connected: boolean } {
  const roster = useLoad(async () => {
    const path = { id };
    const [tournament, { items: players }, { items: passes }, address] = await Promise.all([
      api.get("/tournaments/{id}", { path }),
      api.get("/tournaments/{id}/players", { path }),
      api.get("/tournaments/{id}/passes", { path }),
      api.get("/address"),
    ]);
    const player = new Map(players.map((child) => [child.id, child]));
    return { path, tournament, players, player, passes, address, tablets: tabletsOf(passes) };
  });
  const play = useLoad(async () => {
    const [{ items: all }, { items: conflicts }] = await Promise.all([
      api.get("/tournaments/{id}/sheets", { path: { id } }),
      api.get("/tournaments/{id}/conflicts", { path: { id } }),
    ]);
    const sheet = new Map(all.map((one) => [one.game_id, one]));
    return { sheets: all.filter(({ status }) => status !== "void"), sheet, conflicts };
  });
  const connected = useHints(api, id, play.reload, roster.reload);
  const data = useMemo(
    () => roster.data && play.data && { ...roster.data, ...play.data, rosterStamp: roster.data, playStamp: play.data },
    [roster.data, play.data],
  );
  async function reload() {
    await Promise.all([roster.reload(), play.reload()]);
  }
  return { data, error: roster.error ?? play.error, reload, connected };
}
