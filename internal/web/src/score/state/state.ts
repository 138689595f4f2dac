import { createApi } from "../../shared/api/client";
import { preview, type Scoresheet } from "../../shared/game/scoresheet";
import type { Entry } from "../../shared/outbox/entry";
import { Outbox } from "./outbox";
import { loadSaved, type Saved, type StoredGame, storeSaved } from "./saved";
import { isScoringTab } from "./tab";

/** How the tablet stands with the server. None of it outlives the page. */
export interface Connection {
  status: "connecting" | "online" | "offline";
  /** Counts the event stream's connections. A new one may mean a new release. */
  connections: number;
  /** Why the pass no longer works. */
  passEnded?: string;
  /** The tables whose games have been fetched. */
  loaded: number[];
}

/** All that the tablet knows. The screens and Sync both read its fields, and change them only through its methods. */
export class TabletState {
  saved = loadSaved();
  connection: Connection = { status: "connecting", connections: 0, loaded: [] };
  readonly outbox = new Outbox();
  readonly api = createApi(() => this.saved.session?.token);
  protected onChange?: () => void;

  save(change: Partial<Saved>): void {
    if (!isScoringTab()) return;
    this.saved = { ...this.saved, ...change };
    storeSaved(this.saved);
    this.onChange?.();
  }

  report(change: Partial<Connection>): void {
    this.connection = { ...this.connection, ...change };
    this.onChange?.();
  }

  gamesAt(table: number): StoredGame[] {
    return Object.values(this.saved.games)
      .filter(({ game }) => game.table === table)
      .sort((a, b) => (a.game.round ?? 0) - (b.game.round ?? 0));
  }

  sheet(gameId: string): Scoresheet {
    const stored = this.saved.games[gameId];
    if (!stored) throw new Error("This tablet does not have that game.");
    const entries = this.outbox.of(gameId).filter((entry) => entry.state !== "refused");
    const shown = (entry: Entry) => entry.order <= stored.through;
    return preview(
      stored.game,
      entries.filter(shown),
      entries.filter((entry) => !shown(entry)),
    );
  }
}
