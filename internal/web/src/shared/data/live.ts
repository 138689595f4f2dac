import { useEffect, useRef, useState } from "preact/hooks";
import { type Api, ApiError, isMissing } from "../api/client";
import { jitter, watch } from "../api/events";
import { cache } from "./cache";
import { useLoad } from "./load";

/** The games that changed, or nothing where anything may have. */
type Changed = ReadonlySet<string> | undefined;

const longestRestMs = 2_000;

interface Events {
  api: Api;
  /** A route such as `/tournaments/${id}/events`. */
  events: string;
  /** The least time between two fetches, so that a busy gym does not keep the server busy too. */
  restMs: number;
}

interface Connection {
  connected: boolean;
  /** The server will not let this caller listen, and asking again will not help. */
  refusal?: ApiError;
}

/**
 * Calls catchUp whenever the server says that something changed, and after a lost connection. One call runs at a
 * time, and the changes that come meanwhile are gathered for the next.
 */
export function useLive({ api, events, restMs }: Events, catchUp: (gameIds: Changed) => Promise<unknown>): Connection {
  const [connection, setConnection] = useState<Connection>({ connected: true });
  const latest = useRef(catchUp);
  latest.current = catchUp;
  useEffect(() => {
    let waiting: { gameIds: Changed } | undefined;
    let running = false;
    let listening = true;
    const report = (connected: boolean) =>
      setConnection((before) => (before.connected === connected ? before : { ...before, connected }));

    async function run(): Promise<void> {
      running = true;
      while (waiting) {
        const { gameIds } = waiting;
        waiting = undefined;
        const began = performance.now();
        await latest.current(gameIds);
        // Coming back is reported only after a fetch, so that old scores are never shown as live.
        if (listening && !gameIds) report(true);
        // A slow answer means a large tournament or a busy server, and either is a reason to ask less often.
        const rest = Math.max(restMs, Math.min(2 * (performance.now() - began), longestRestMs));
        await new Promise((wake) => setTimeout(wake, jitter(rest)));
      }
      running = false;
    }

    function onChange(gameIds?: string[]): void {
      const onlyGames = gameIds?.length && (!waiting || waiting.gameIds);
      waiting = { gameIds: onlyGames ? new Set([...(waiting?.gameIds ?? []), ...gameIds]) : undefined };
      if (!running) void run();
    }

    const stop = watch(api, events, {
      onChange,
      onConnection(connected) {
        listening = connected;
        if (!connected) report(false);
      },
      onRefused(refusal) {
        setConnection({ connected: false, refusal });
        onChange();
      },
    });
    return () => {
      waiting = undefined;
      stop();
    };
  }, [api, events, restMs]);
  return connection;
}

/** All that a screen shows of one tournament. */
export interface Source<Data> extends Events {
  load(): Promise<Data>;
  /** Brings data up to date when only these games have changed. */
  loadGames(data: Data, gameIds: ReadonlySet<string>): Promise<Data>;
}

/** Keeps a source's data up to date with nobody there to press "Try again". The data outlasts a lost connection. */
export function useLiveLoad<Data>(source: Source<Data>): { data?: Data; offline: boolean; refusal?: ApiError } {
  const key = [source.events];
  const changed = useRef<Changed>();
  function fetch(): Promise<Data> {
    const [before, gameIds] = [cache.getQueryData<Data>(key), changed.current];
    changed.current = undefined;
    return before && gameIds ? source.loadGames(before, gameIds) : source.load();
  }
  const { data, error, reload } = useLoad(key, fetch, { unattended: true });
  const live = useLive(source, (gameIds) => {
    changed.current = cache.getQueryState(key)?.error ? undefined : gameIds;
    return reload();
  });
  // A 404 may only mean that a round was unseated between two fetches. If all is gone, the events say so.
  const refusal =
    live.refusal ?? (error instanceof ApiError && !error.temporary && !isMissing(error) ? error : undefined);
  return refusal ? { offline: false, refusal } : { data, offline: !live.connected || error !== undefined };
}
