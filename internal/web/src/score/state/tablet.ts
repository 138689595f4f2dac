import { anonymous, createApi } from "../../shared/api/client";
import { type Entry, type EntryContent, entryFormat } from "../../shared/outbox/entry";
import { uuid } from "../../shared/uuid";
import type { Saved } from "./saved";
import { spareGames } from "./spare";
import { TabletState } from "./state";
import { Sync } from "./sync";
import { isScoringTab } from "./tab";

/** A tablet that never sees its tournament finish lets go of what it sent after this long. */
const keepSentMs = 60 * 24 * 3600 * 1000;

/** What is of no use in another tournament. */
const forgotten = { revealedIn: undefined, overruled: undefined, left: undefined, seated: undefined };

/** What a scorekeeper can do with the tablet. It runs one Sync for as long as it has a pass. */
export class Tablet extends TabletState {
  private sync?: Sync;

  start(onChange: () => void): void {
    this.onChange = onChange;
    this.outbox.forgetSent((entry) => Date.now() - Date.parse(entry.made_at) > keepSentMs);
    this.connect();
  }

  stop(): void {
    this.onChange = undefined;
    this.sync?.stop();
  }

  /** Signs in with a pass's code. The outbox stays, and so does the game in play if the pass covers it. */
  async join(code: string): Promise<void> {
    const { token } = await anonymous.post("/sessions", { body: { code }, timeoutMs: 15_000 });
    const { pass, role } = await createApi(() => token).get("/sessions/current", { timeoutMs: 15_000 });
    if (!pass || role !== "scorekeeper")
      throw new Error("That code is not a table's. Check it against the table's card.");
    const { session, games, place } = this.saved;
    const same = session?.pass.tournament_id === pass.tournament_id;
    const stays = same && place && (pass.tables.length === 0 || pass.tables.includes(place.table));
    const [only, another] = pass.tables;
    this.endSession();
    spareGames.keep(undefined);
    this.save({
      ...(!same && forgotten),
      seated: undefined,
      session: { token, code, pass },
      games: same ? games : {},
      place: stays ? place : only && !another ? { table: only, round: 1 } : undefined,
    });
    this.connect();
  }

  /** Takes the pass and the children's names off the tablet. The outbox holds neither, and stays. */
  leave(): void {
    this.endSession();
    spareGames.keep(undefined);
    this.save({ ...forgotten, session: undefined, games: {}, place: undefined, confirmed: [] });
    this.connect();
  }

  /** Goes to a table, and back into the game that was left there half-way, if one was. */
  moveTo(table: number): void {
    const spare = spareGames.at(table).map((game) => [game.id, { game, through: 0 }] as const);
    // A game with entries from here is only ever replaced by Sync, which knows how many of them it accounts for.
    const fresh = spare.filter(([id, { game }]) => {
      return this.outbox.of(id).length === 0 && game.version >= (this.saved.games[id]?.game.version ?? 0);
    });
    const { games, place, left } = this.saved;
    this.save({ games: { ...games, ...Object.fromEntries(fresh) } });
    const back = left?.[table];
    const unfinished = back?.gameId && back.gameId in games && this.sheet(back.gameId).next;
    this.save({ place: unfinished ? back : { table, round: 1 }, left: place && { ...left, [place.table]: place } });
  }

  override save(change: Partial<Saved>): void {
    const before = this.saved.place;
    super.save(change);
    const { place } = this.saved;
    // The desk and other tablets are told at once of a new table or a new game.
    if (place?.table !== before?.table || place?.gameId !== before?.gameId) this.sync?.refresh();
  }

  /** Tries the server now, without waiting for the next retry. */
  retry(): void {
    this.sync?.refresh();
  }

  /** Stores what the scorekeeper did, and then sends it if it can. */
  enter(gameId: string, content: EntryContent): void {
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
      ...(JSON.parse(JSON.stringify(content)) as EntryContent),
    });
    this.onChange?.();
    this.sync?.send();
  }

  /** Entries that wait for the organizer, as far as this pass can still find out what became of them. */
  held(): Entry[] {
    const tables = this.saved.session?.pass.tables ?? [];
    return this.outbox.in("held").filter((entry) => {
      const table = this.saved.games[entry.game_id]?.game.table;
      return table && (tables.length === 0 || tables.includes(table));
    });
  }

  /** Waiting entries that this pass cannot deliver: they are another table's, or the server lacks their game. */
  unsendable(): Entry[] {
    return this.outbox.in("waiting").filter((entry) => this.sync?.cannotSend(entry));
  }

  /** Otherwise the server would take this tablet's old session for another tablet at its table. */
  private endSession(): void {
    if (this.saved.session) this.api.delete("/sessions/current", { timeoutMs: 10_000 }).catch(() => undefined);
  }

  private connect(): void {
    this.sync?.stop();
    const { session } = this.saved;
    this.sync = session && new Sync(this, session.pass.tournament_id);
    this.report({ status: "connecting", passEnded: undefined, loaded: [], others: [] });
    this.sync?.start();
  }
}
