import { type Api, ApiError } from "./client";

/** The server speaks every 15 seconds, so a stream that is silent for longer is dead, whatever the socket says. */
export const silenceMs = 40_000;
const longestPauseMs = 5_000;

/** Up to a quarter less than a pause, so that screens which heard the same news do not keep asking together. */
export function jitter(ms: number): number {
  return ms * (1 - Math.random() / 4);
}

/** How long to wait after so many earlier failures. The random part keeps a whole gym from coming back in the same instant. */
export function retryPause(failures: number): number {
  return Math.min(250 * 2 ** failures, longestPauseMs) * (0.5 + Math.random() / 2);
}

export interface Watcher {
  /** Fetch again: these games, or with none, everything. It is called on each connection too. */
  onChange(gameIds?: string[]): void;
  onConnection?(connected: boolean): void;
  /** The server will not let this caller listen. The watch has ended. */
  onRefused?(error: ApiError): void;
}

/**
 * Listens to a route such as `/tournaments/${id}/events`, and reconnects until the returned function is called.
 * Keep one a tab: browsers allow six connections to a host.
 */
export function watch(api: Api, route: string, watcher: Watcher): () => void {
  let stopped = false;
  let failures = 0;
  let control = new AbortController();
  let timer: number | undefined;

  const expectWord = () => {
    clearTimeout(timer);
    timer = setTimeout(() => control.abort(), silenceMs);
  };

  async function listen(): Promise<void> {
    control = new AbortController();
    expectWord();
    const reader = (await api.stream(route, control.signal)).getReader();
    const decoder = new TextDecoder();
    let unread = "";
    for (let chunk = await reader.read(); chunk.value && !stopped; chunk = await reader.read()) {
      expectWord();
      const lines = (unread + decoder.decode(chunk.value, { stream: true })).split("\n");
      unread = lines.pop() ?? "";
      for (const line of lines.filter((text) => text.startsWith("data:"))) {
        const hint: { game_ids?: string[] } = JSON.parse(line.slice("data:".length));
        failures = 0;
        watcher.onConnection?.(true);
        watcher.onChange(hint.game_ids);
      }
    }
  }

  async function run(): Promise<void> {
    const error = await listen().catch((cause: unknown) => cause);
    control.abort();
    clearTimeout(timer);
    if (stopped) return;
    watcher.onConnection?.(false);
    if (error instanceof ApiError && !error.temporary) {
      watcher.onRefused?.(error);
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
