import { createApi } from "../../shared/api/client";
import { preview, type Scoresheet } from "../../shared/game/scoresheet";
import { type Action, type Entry, entryFormat } from "../../shared/outbox/entry";
import { uuid } from "../../shared/uuid";
import { Outbox } from "./outbox";
import { type Kept, loadSaved, type Saved, storeSaved } from "./saved";
import { Sync } from "./sync";
import { isScoringTab } from "./tab";

/** A tablet that never sees its tournament finish lets go of what it sent after this long. */
const keepSentMs = 60 * 24 * 3600 * 1000;

/** How the tablet stands with the server. None of it outlives the page. */
export interface Link {
  reach: "connecting" | "online" | "offline";
  /** Counts the event stream's connections. A new one may mean a new release. */
  connections: number;
  /** Why the pass no longer works. */
  passEnded?: string;
  /** The tables whose games have been fetched. */
  loaded: number[];
}

/** The tablet's whole state. Screens read its fields, and change them only through its methods. */
export class Tablet {
  saved = loadSaved();
  link: Link = { reach: "connecting", connections: 0, loaded: [] };
  readonly outbox = new Outbox();
  readonly api = createApi(() => this.saved.session?.token);
  private sync?: Sync;
  private onChange?: () => void;

  start(onChange: () => void): void {
    this.onChange = onChange;
    this.outbox.forgetSent((entry) => Date.now() - Date.parse(entry.made_at) > keepSentMs);
    this.connect();
  }

  stop(): void {
    this.onChange = undefined;
    this.sync?.stop();
  }

  save(change: Partial<Saved>): void {
    if (!isScoringTab()) return;
    this.saved = { ...this.saved, ...change };
    storeSaved(this.saved);
    this.onChange?.();
  }

  report(change: Partial<Link>): void {
    this.link = { ...this.link, ...change };
    this.onChange?.();
  }

  /** Signs in with a pass's code. The outbox stays, and so does the game in play if the pass covers it. */
  async join(code: string): Promise<void> {
    const { token } = await createApi().post("/sessions", { body: { code }, timeoutMs: 15_000 });
    const { pass } = await createApi(() => token).get("/sessions/current", { timeoutMs: 15_000 });
    if (!pass) throw new Error("That code is not a table's. Check it against the table's card.");
    const { session, games, place } = this.saved;
    const same = session?.pass.tournament_id === pass.tournament_id;
    const stays = same && place && (pass.tables.length === 0 || pass.tables.includes(place.table));
    const [only, another] = pass.tables;
    this.save({
      session: { token, code, pass },
      games: same ? games : {},
      place: stays ? place : only && !another ? { table: only, round: 1 } : undefined,
    });
    this.connect();
  }

  /** Takes the pass and the children's names off the tablet. The outbox holds neither, and stays. */
  leave(): void {
    this.api.delete("/sessions/current").catch(() => undefined);
    this.save({ session: undefined, games: {}, place: undefined, confirmed: [] });
    this.connect();
  }

  moveTo(table: number): void {
    this.save({ place: { table, round: 1 } });
    this.sync?.refresh();
  }

  /** Tries the server now, without waiting for the next retry. */
  retry(): void {
    this.sync?.refresh();
  }

  gamesAt(table: number): Kept[] {
    return Object.values(this.saved.games)
      .filter(({ game }) => game.table === table)
      .sort((a, b) => (a.game.round ?? 0) - (b.game.round ?? 0));
  }

  sheet(gameId: string): Scoresheet {
    const kept = this.saved.games[gameId];
    if (!kept) throw new Error("This tablet does not have that game.");
    const entries = this.outbox.of(gameId).filter((entry) => entry.state !== "refused");
    const shown = (entry: Entry) => entry.order <= kept.through;
    return preview(
      kept.game,
      entries.filter(shown),
      entries.filter((entry) => !shown(entry)),
    );
  }

  /** Stores what the scorekeeper did, and then sends it if it can. */
  enter(gameId: string, action: Action): void {
    const { session, games } = this.saved;
    if (!session || !isScoringTab()) return;
    const highest = this.outbox.entries.reduce(
      (most, entry) => Math.max(most, entry.order),
      games[gameId]?.through ?? 0,
    );
    this.outbox.add({
      format: entryFormat,
      id: uuid(),
      after: this.sheet(gameId).head,
      tournament_id: session.pass.tournament_id,
      game_id: gameId,
      order: highest + 1,
      made_at: new Date().toISOString(),
      state: "waiting",
      // Through JSON, so that the entry in memory is the one that a reload would read.
      ...(JSON.parse(JSON.stringify(action)) as Action),
    });
    this.onChange?.();
    this.sync?.send();
  }

  /** Waiting entries that this pass cannot deliver: they are another table's, or the server lacks their game. */
  stranded(): Entry[] {
    return this.outbox.in("waiting").filter((entry) => this.sync?.cannotSend(entry));
  }

  private connect(): void {
    this.sync?.stop();
    const { session } = this.saved;
    this.sync = session && new Sync(this, session.pass.tournament_id);
    this.report({ reach: "connecting", passEnded: undefined, loaded: [] });
    this.sync?.start();
  }
}
