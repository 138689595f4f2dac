import { ApiError, anonymous } from "../../shared/api/client";
import { retryPause, watch } from "../../shared/api/events";
import { type Entry, sendEntry } from "../../shared/outbox/entry";
import { Reconciler } from "./reconcile";
import type { TabletState } from "./state";

/** For a network that lets requests through, and not the event stream. */
const pollMs = 30_000;

/**
 * Sends the outbox and fetches the games, one request at a time, so that a game fetched always reflects exactly the
 * entries marked as stored. After any break it fetches before it sends: the server may have been restored from a
 * backup, and entries that it has lost must go ahead of those that follow them.
 */
export class Sync {
  private readonly reconciler: Reconciler;
  /** Games that the server does not show to this pass. */
  private readonly unknown = new Set<string>();
  /** Nothing has failed since the last full fetch, so entries may be sent. */
  private inStep = false;
  private stale = false;
  private heartbeat = false;
  /** The games that entries or events have changed since they were fetched. */
  private readonly changed = new Set<string>();
  private running = false;
  private stopped = false;
  private failures = 0;
  private renewed = false;
  private timer?: number;
  private stopWatching?: () => void;

  constructor(
    private readonly tablet: TabletState,
    private readonly tournamentId: string,
  ) {
    this.reconciler = new Reconciler(tablet, tournamentId, (request) => this.unlessStopped(request));
  }

  start(): void {
    window.addEventListener("online", this.refresh);
    document.addEventListener("visibilitychange", this.refresh);
    this.send();
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
    this.stopWatching?.();
    window.removeEventListener("online", this.refresh);
    document.removeEventListener("visibilitychange", this.refresh);
  }

  cannotSend(entry: Entry): boolean {
    return entry.tournament_id !== this.tournamentId || this.unknown.has(entry.game_id);
  }

  readonly refresh = (): void => {
    this.stale = true;
    this.send();
  };

  send(): void {
    if (!this.running && !this.stopped) void this.run();
  }

  private async run(): Promise<void> {
    this.running = true;
    clearTimeout(this.timer);
    let pause = pollMs;
    try {
      await this.catchUp();
      this.failures = 0;
      this.renewed = false;
      this.stopWatching ??= this.listen();
    } catch (error) {
      if (this.stopped) return;
      this.inStep = false;
      pause = retryPause(++this.failures);
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 401) await this.renew(error);
      else this.tablet.report({ status: "offline", diskFull: error.code === "disk_full" });
    } finally {
      this.running = false;
      if (!this.stopped) this.timer = setTimeout(this.refresh, pause);
    }
  }

  private nextToSend(): Entry | undefined {
    return this.tablet.outbox.in("waiting").find((waiting) => !this.cannotSend(waiting));
  }

  private async catchUp(): Promise<void> {
    for (;;) {
      const entry = this.nextToSend();
      if (this.inStep && entry) {
        if (!(await this.deliver(entry))) this.changed.add(entry.game_id);
      } else if (!this.inStep || this.stale) {
        const depth = this.inStep ? "everything" : "after a break";
        if (!this.inStep) this.unknown.clear();
        this.inStep = true;
        this.stale = this.heartbeat = false;
        this.changed.clear();
        await this.reconciler.fetch(depth);
      } else if (this.changed.size > 0) {
        const changed = [...this.changed];
        this.changed.clear();
        await this.reconciler.fetchGames(changed);
      } else if (this.heartbeat) {
        this.heartbeat = false;
        if (!(await this.reconciler.isCurrent())) this.stale = true;
      } else {
        await this.reconciler.fetchSpare();
        if (!this.stale && !this.heartbeat && this.changed.size === 0 && !this.nextToSend()) return;
      }
      this.tablet.report({ status: "online" });
    }
  }

  /** Resolves with whether the reply said all that there is to know of its game. */
  private async deliver(entry: Entry): Promise<boolean> {
    const { api, outbox } = this.tablet;
    try {
      const outcome = await this.unlessStopped(sendEntry(api, entry));
      outbox.mark(entry, outcome === "held" ? "held" : "sent");
      return outcome !== "held" && this.reconciler.advance(entry, outcome);
    } catch (error) {
      if (this.stopped || !(error instanceof ApiError) || error.temporary || error.status === 401) throw error;
      if (error.status === 403 || error.status === 404) this.unknown.add(entry.game_id);
      else outbox.mark(entry, "refused");
      return false;
    }
  }

  /** Tries the pass's code once, before asking the scorekeeper for another. */
  private async renew(refusal: ApiError): Promise<void> {
    const { session } = this.tablet.saved;
    try {
      if (!session || this.renewed) throw refusal;
      const signIn = anonymous.post("/sessions", { body: { code: session.code }, timeoutMs: 10_000 });
      const { token } = await this.unlessStopped(signIn);
      this.renewed = true;
      this.tablet.save({ session: { ...session, token } });
    } catch (error) {
      if (this.stopped || !(error instanceof ApiError) || error.temporary) return;
      this.stop();
      this.tablet.report({ status: "offline", passEnded: refusal.message });
    }
  }

  private listen(): () => void {
    let connected = false;
    return watch(this.tablet.api, `/tournaments/${this.tournamentId}/events?quiet=true`, {
      onChange: (gameIds) => {
        const own = gameIds?.filter((id) => id in this.tablet.saved.games);
        for (const id of own ?? []) this.changed.add(id);
        if (!own) this.refresh();
        else if (own.length > 0) this.send();
      },
      onHeartbeat: () => {
        this.heartbeat = true;
        this.send();
      },
      onConnection: (now) => {
        if (now === connected) return;
        connected = now;
        if (now) {
          this.tablet.report({ connections: this.tablet.connection.connections + 1 });
        } else {
          this.inStep = false;
          this.send();
        }
      },
      onRefused: () => {
        this.stopWatching = undefined;
      },
    });
  }

  /** A reply that comes after another tab or another pass has taken over must change nothing. */
  private async unlessStopped<T>(request: Promise<T>): Promise<T> {
    const reply = await request;
    if (this.stopped) throw new Error("The tablet has stopped sending.");
    return reply;
  }
}
