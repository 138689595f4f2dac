import { createApi } from "../../shared/api/client";
import { preview, type Scoresheet } from "../../shared/game/scoresheet";
import type { Entry } from "../../shared/outbox/entry";
import { type View, viewOf } from "../play/view";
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
  /** While offline: the cause is the server's disk, and not the Wi-Fi. */
  diskFull?: boolean;
  /** The tables whose games have been fetched. */
  loaded: number[];
  /** The other tablets at this table, and how long each had been silent when the server last said. */
  others: { name: string; gameId?: string; silentMs: number }[];
}

/** All that the tablet knows. The screens and Sync both read its fields, and change them only through its methods. */
export class TabletState {
  saved = loadSaved();
  connection: Connection = { status: "connecting", connections: 0, loaded: [], others: [] };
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

  revealed(gameId: string): string | undefined {
    return this.saved.revealedIn?.[gameId] ?? this.saved.revealed;
  }

  /** Ends the time to challenge a game's last turn. */
  reveal(gameId: string): void {
    this.save({ revealedIn: { ...this.saved.revealedIn, [gameId]: this.view(gameId).last?.id } });
  }

  view(gameId: string): View {
    return viewOf(this.stored(gameId).game, this.sheet(gameId), this.revealed(gameId));
  }

  private stored(gameId: string): StoredGame {
    const stored = this.saved.games[gameId];
    if (!stored) throw new Error("This tablet does not have that game.");
    return stored;
  }

  sheet(gameId: string): Scoresheet {
    const stored = this.stored(gameId);
    const entries = this.outbox.of(gameId).filter((entry) => entry.state !== "refused");
    const shown = (entry: Entry) => entry.order <= stored.through;
    return preview(
      stored.game,
      entries.filter(shown),
      entries.filter((entry) => !shown(entry)),
    );
  }
}
