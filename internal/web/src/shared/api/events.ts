import { type Api, ApiError } from "./client";

/** The server speaks every 15 seconds, so a stream that is silent for longer is dead, whatever the socket says. */
const silenceMs = 40_000;
const longestPauseMs = 5_000;

/** Up to a quarter less than a pause, so that screens which heard the same news do not keep asking together. */
export function jitter(ms: number): number {
  return ms * (1 - Math.random() / 4);
}

/** How long to wait after so many earlier failures. The random part keeps a whole gym from coming back in the same instant. */
export function retryPause(failures: number): number {
  return Math.min(250 * 2 ** failures, longestPauseMs) * (0.5 + Math.random() / 2);
}

interface Connected {
  onConnection?(connected: boolean): void;
  /** The server will not let this caller listen. The watch has ended. */
  onRefused?(error: ApiError): void;
}

export interface Watcher extends Connected {
  /** Fetch again: these games, or with none, everything. It is called on each connection too. */
  onChange(gameIds?: string[]): void;
  /** For a quiet stream, in place of onChange: time has passed, and the server knows of no change. */
  onHeartbeat?(): void;
}

export interface Follower<Data> extends Connected {
  /** Is asked before each connection. What it throws counts as that connection's failure. */
  route(): string | Promise<string>;
  /** The server speaks first. A stream with no word for this long is held back by the network, and is quietly begun again. */
  heldBackMs?: number;
  onEvent(data: Data): void;
}

/** The streams that are open, and the pause that keeps new ones from opening. */
const streams = new Set<AbortController>();
let pause: Promise<void> | undefined;

/** Closes every stream until the returned function is called. Watchers are not told, and catch up afterwards. */
export function pauseWatches(): () => void {
  let end = () => {};
  const mine = new Promise<void>((resolve) => {
    end = resolve;
  });
  pause = mine;
  for (const stream of streams) stream.abort();
  streams.clear();
  return () => {
    if (pause === mine) pause = undefined;
    end();
  };
}

/** Follows the hints of a route such as `/tournaments/${id}/events`. */
export function watch(api: Api, route: string, watcher: Watcher): () => void {
  return follow<{ game_ids?: string[]; heartbeat?: boolean }>(api, {
    ...watcher,
    route: () => route,
    onEvent: (hint) => (hint.heartbeat ? watcher.onHeartbeat?.() : watcher.onChange(hint.game_ids)),
  });
}

/**
 * Listens to an event stream, and reconnects until the returned function is called.
 * Keep one a tab: browsers allow six connections to a host.
 */
export function follow<Data>(api: Api, follower: Follower<Data>): () => void {
  let stopped = false;
  let failures = 0;
  let control = new AbortController();
  let timer: number | undefined;

  const expectWord = () => {
    clearTimeout(timer);
    timer = setTimeout(() => control.abort(), silenceMs);
  };

  const beginAgain = () => {
    streams.delete(control);
    control.abort();
  };

  async function listen(): Promise<void> {
    while (pause) await pause;
    if (stopped) return;
    control = new AbortController();
    streams.add(control);
    expectWord();
    const route = await follower.route();
    if (follower.heldBackMs) {
      clearTimeout(timer);
      timer = setTimeout(beginAgain, jitter(follower.heldBackMs));
    }
    const reader = (await api.stream(route, control.signal)).getReader();
    const decoder = new TextDecoder();
    let unread = "";
    for (let chunk = await reader.read(); chunk.value && !stopped; chunk = await reader.read()) {
      expectWord();
      const lines = (unread + decoder.decode(chunk.value, { stream: true })).split("\n");
      unread = lines.pop() ?? "";
      // A comment is the sign of life of a stream that has no news.
      if (lines.some((text) => /^(data)?:/.test(text))) failures = 0;
      for (const line of lines.filter((text) => text.startsWith("data:"))) {
        const data: Data = JSON.parse(line.slice("data:".length));
        follower.onConnection?.(true);
        follower.onEvent(data);
      }
    }
  }

  async function run(): Promise<void> {
    const error = await listen().catch((cause: unknown) => cause);
    control.abort();
    clearTimeout(timer);
    const endedHere = !streams.delete(control);
    if (stopped) return;
    if (endedHere) return run();
    follower.onConnection?.(false);
    if (error instanceof ApiError && !error.temporary) {
      follower.onRefused?.(error);
      return;
    }
    timer = setTimeout(run, retryPause(failures++));
  }

  void run();
  return () => {
    stopped = true;
    clearTimeout(timer);
    control.abort();
  };
}
