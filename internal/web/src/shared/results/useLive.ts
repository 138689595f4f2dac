import { useEffect, useState } from "preact/hooks";
import { type Api, ApiError } from "../api/client";
import { watch } from "../api/events";

const retryMs = 2_000;

/** What a screen follows. It must keep its identity between renders. */
export interface Source<Data> {
  api: Api;
  events: string;
  /** The least time between two fetches, so that a busy gym does not keep the server busy too. */
  restMs: number;
  load(): Promise<Data>;
  /** Brings data up to date when only these games have changed. */
  loadGames(data: Data, gameIds: ReadonlySet<string>): Promise<Data>;
}

export interface Live<Data> {
  /** The last that was fetched. It outlasts a lost connection. */
  data?: Data;
  offline: boolean;
  /** The server will not show it, and asking again will not help. */
  refusal?: ApiError;
}

function follow<Data>(source: Source<Data>, show: (live: Live<Data>) => void): () => void {
  let data: Data | undefined;
  let stale: "all" | Set<string> | undefined;
  let fetching = false;
  let listening = true;
  let fetched = true;
  let stopped = false;

  const report = () => stopped || show({ data, offline: !listening || !fetched });
  const stop = () => {
    stopped = true;
    unwatch();
  };
  const refuse = (refusal: ApiError) => {
    if (!stopped) show({ offline: false, refusal });
    stop();
  };

  // One fetch at a time, so an older reply can never replace a newer one.
  async function catchUp(): Promise<void> {
    fetching = true;
    while (stale && !stopped) {
      const games = stale;
      stale = undefined;
      try {
        data = await (data && games !== "all" ? source.loadGames(data, games) : source.load());
        fetched = true;
      } catch (error) {
        // A 404 may only mean that a round was unseated between two fetches. If all is gone, the stream says so.
        if (error instanceof ApiError && !error.temporary && error.status !== 404) return refuse(error);
        fetched = false;
        stale = "all";
      }
      report();
      await new Promise((wake) => setTimeout(wake, fetched ? source.restMs : retryMs));
    }
    fetching = false;
  }

  function onChange(gameIds?: string[]): void {
    stale = gameIds?.length && stale !== "all" ? new Set([...(stale ?? []), ...gameIds]) : "all";
    if (!fetching) void catchUp();
  }

  function onConnection(connected: boolean): void {
    const lost = listening && !connected;
    listening = connected;
    // Coming back is reported by the fetch that follows, so old scores are never shown as live.
    if (lost) report();
  }

  const unwatch = watch(source.api, source.events, { onChange, onConnection, onRefused: refuse });
  onChange();
  return stop;
}

/** Fetches again whenever the server says that something changed, and after any lost connection. */
export function useLive<Data>(source: Source<Data>): Live<Data> {
  const [live, setLive] = useState<Live<Data>>({ offline: false });
  useEffect(() => follow(source, setLive), [source]);
  return live;
}
