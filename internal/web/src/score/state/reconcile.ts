import { ApiError, isMissing } from "../../shared/api/client";
import { jitter } from "../../shared/api/events";
import type { Game, Schema } from "../../shared/api/types";
import type { Entry } from "../../shared/outbox/entry";
import { afterTurn } from "./advance";
import type { StoredGame } from "./saved";
import { spareGames } from "./spare";
import type { TabletState } from "./state";

const timeoutMs = 10_000;
/** A pass for so few tables loads them all ahead, so that the tablet can change table offline. */
const fewTables = 8;
/** A pass for more keeps spare copies of its games, up to so many tables: a browser stores about 5 MB. */
const mostSpareTables = 60;
const spareEveryMs = 120_000;
const spareRetryMs = 30_000;
/** Versions do not show a change of name or room, so if its event was lost, only fetching everything does. */
const everythingEveryMs = 160_000;

/** For a request that only helps, whose refusal must not keep the outbox from being sent. */
function unlessRefused(error: unknown): undefined {
  if (!(error instanceof ApiError) || error.temporary || error.status === 401) throw error;
}

/** Fetches the tablet's games, and squares its outbox with what the server holds. */
export class Reconciler {
  /** For each game whose log was read: how the game stood then, and the conflict that held this tablet's entries. */
  private readonly checked = new Map<string, { summary: string; conflictId?: string }>();
  /** For each game, how many of this tablet's entries its log showed to have lost a conflict. */
  private readonly lost = new Map<string, number>();
  /** When to fetch the spare games again, unless the tables have changed before then. */
  private spare?: { due: number; tables: string };
  private everythingDue = 0;

  constructor(
    private readonly tablet: TabletState,
    private readonly tournamentId: string,
    private readonly unlessStopped: <T>(request: Promise<T>) => Promise<T>,
  ) {}

  async fetch(depth: "everything" | "after a break"): Promise<void> {
    const { tablet } = this;
    if (depth === "after a break") this.checked.clear();
    const { pass: current } = await this.unlessStopped(tablet.api.get("/sessions/current", { timeoutMs }));
    const { session } = tablet.saved;
    if (session && current) tablet.save({ session: { ...session, pass: current } });
    await this.sayWhere();
    const pass = tablet.saved.session?.pass;
    const tables = this.tablesToFetch(pass?.tables ?? [], depth === "after a break" || Boolean(pass?.finished));
    for (const table of tables) await this.fetchTable(table);
    this.forgetIfFinished();
    this.everythingDue = Date.now() + jitter(everythingEveryMs);
  }

  /** Tells the server that the tablet is still here, and says whether there is nothing to fetch. */
  async isCurrent(): Promise<boolean> {
    const { tablet } = this;
    const table = tablet.saved.place?.table;
    if (Date.now() > this.everythingDue || tablet.outbox.entries.some(({ state }) => state === "held")) return false;
    const games = await this.sayWhere();
    const kept = table === undefined ? [] : tablet.gamesAt(table);
    return (
      games?.length === kept.length &&
      games.every(({ id, version }) => kept.some(({ game }) => game.id === id && game.version === version))
    );
  }

  /** Takes an applied entry into its game if the reply is enough for that, and says whether it was. */
  advance(entry: Entry, outcome: Schema<"Outcome">): boolean {
    const { games } = this.tablet.saved;
    const stored = games[entry.game_id];
    const game = stored && !stored.held && !stored.void ? afterTurn(stored.game, entry, outcome) : undefined;
    if (game) this.tablet.save({ games: { ...games, [game.id]: { ...stored, game, through: entry.order } } });
    return game !== undefined;
  }

  /** Fetches only these games, if they are at a table that `fetch` would load. */
  async fetchGames(ids: string[]): Promise<void> {
    const { tablet } = this;
    const pass = tablet.saved.session?.pass;
    for (const table of this.tablesToFetch(pass?.tables ?? [], Boolean(pass?.finished))) {
      const [id, ...more] = ids.filter((each) => tablet.saved.games[each]?.game.table === table);
      if (id === undefined) continue;
      const request = { path: { id }, timeoutMs };
      // A game that is missing was lost in a restore, which only the table's list can settle.
      const game =
        more.length > 0
          ? undefined
          : await this.unlessStopped(tablet.api.get("/games/{id}", request)).catch((error: unknown) => {
              if (!isMissing(error)) throw error;
            });
      const version = game && (await this.versionToShow(game));
      if (version) this.keep({ ...tablet.saved.games }, [version]);
      else await this.fetchTable(table);
    }
    this.forgetIfFinished();
  }

  private forgetIfFinished(): void {
    const { tablet } = this;
    if (tablet.saved.session?.pass.finished) {
      const settled = (id: string) =>
        id in tablet.saved.games && tablet.outbox.of(id).every(({ state }) => state === "sent");
      tablet.outbox.forgetSent((entry) => settled(entry.game_id));
    }
  }

  /** Keeps the games of the tables that `fetch` leaves out. It is the least urgent work, so Sync does it last. */
  async fetchSpare(): Promise<void> {
    const { session, seated = [] } = this.tablet.saved;
    const own = session?.pass.tables.length ?? 0;
    if ((own > 0 && own <= fewTables) || seated.length === 0 || seated.length > mostSpareTables) return;
    if (this.spare?.tables === String(seated) && Date.now() < this.spare.due) return;
    // Noted first, so that Wi-Fi too weak for this one large reply is not held up by it at every retry.
    this.spare = { due: Date.now() + spareRetryMs, tables: String(seated) };
    const { items } = await this.unlessStopped(
      this.tablet.api.get("/tournaments/{id}/games", { path: { id: this.tournamentId }, timeoutMs }),
    );
    this.spare.due = Date.now() + spareEveryMs;
    spareGames.keep(items);
  }

  /** Resolves with the versions of the games at that table. */
  private async sayWhere(): Promise<Schema<"GameVersion">[] | undefined> {
    const { tablet } = this;
    const { place, confirmed } = tablet.saved;
    const body = { table: place?.table, game_id: confirmed.includes(place?.gameId ?? "") ? undefined : place?.gameId };
    const around = await this.unlessStopped(tablet.api.put("/sessions/current/table", { body, timeoutMs })).catch(
      unlessRefused,
    );
    if (!around) return undefined;
    tablet.save({ name: around.name, seated: around.tables });
    tablet.report({
      others: around.others.map(({ name, game_id, last_seen_at }) => ({
        name,
        gameId: game_id,
        silentMs: Date.parse(around.now) - Date.parse(last_seen_at),
      })),
    });
    return around.games;
  }

  /** The tablet's own table, those with something unsettled, and if thorough, all that it could need or has scored. */
  private tablesToFetch(allowed: number[], thorough: boolean): number[] {
    const { saved, outbox } = this.tablet;
    const scored = outbox.entries.filter((entry) => thorough || entry.state === "held");
    const tables = [
      saved.place?.table,
      ...scored.map((entry) => saved.games[entry.game_id]?.game.table),
      ...(thorough && allowed.length <= fewTables ? allowed : []),
    ];
    return [...new Set(tables)].filter((table): table is number => {
      return typeof table === "number" && (allowed.length === 0 || allowed.includes(table));
    });
  }

  /** Lists a table's games, after telling the server of any that were scored here and that a restore has lost. */
  private async listTable(table: number): Promise<Game[]> {
    const { tablet } = this;
    const path = { id: this.tournamentId };
    const list = () =>
      this.unlessStopped(tablet.api.get("/tournaments/{id}/games", { path, query: { table, void: true }, timeoutMs }));
    const { items } = await list();
    const lost = tablet
      .gamesAt(table)
      .filter(({ game }) => tablet.outbox.of(game.id).length > 0 && !items.some(({ id }) => id === game.id));
    for (const { game } of lost) {
      const seats = game.seats.map(({ player_id }) => ({ player_id }));
      const body = { id: game.id, round: game.round ?? undefined, table, seats };
      await this.unlessStopped(tablet.api.post("/tournaments/{id}/unknown-games", { path, body, timeoutMs })).catch(
        unlessRefused,
      );
    }
    return lost.length > 0 ? (await list()).items : items;
  }

  private async fetchTable(table: number): Promise<void> {
    const { tablet } = this;
    const items = await this.listTable(table);
    const versions = [];
    for (const game of items) versions.push(await this.versionToShow(game));

    // Nothing below waits, so no tap can come between choosing what to keep and keeping it.
    const games = { ...tablet.saved.games };
    for (const stored of tablet.gamesAt(table)) {
      const { game } = stored;
      if (items.some(({ id }) => id === game.id)) continue;
      // The server no longer has this game at this table.
      const lost = tablet.outbox.of(game.id);
      for (const entry of lost) tablet.outbox.mark(entry, "waiting");
      if (lost.length === 0) delete games[game.id];
      else games[game.id] = { ...stored, void: true };
    }
    this.keep(games, versions);
    tablet.report({ loaded: [...new Set([...tablet.connection.loaded, table])] });
  }

  /** Saves the games, with the fetched versions in place of theirs. */
  private keep(games: Record<string, StoredGame>, versions: Omit<StoredGame, "through">[]): void {
    const { tablet } = this;
    const overruled = { ...tablet.saved.overruled };
    for (const version of versions) {
      const { id } = version.game;
      const entries = this.lost.get(id) ?? 0;
      if (id in games && entries > (overruled[id]?.entries ?? 0)) {
        overruled[id] = { entries, shown: overruled[id]?.shown ?? tablet.view(id).marks };
      }
      games[id] = this.toStore(version);
    }
    tablet.save({ games, overruled });
  }

  /** Waiting entries were made on the game as this tablet knew it. Unless they follow the new one, the old one stays. */
  private toStore(version: Omit<StoredGame, "through">): StoredGame {
    const { id, head } = version.game;
    const old = this.tablet.saved.games[id];
    const entries = this.tablet.outbox.of(id);
    const waiting = entries.find((entry) => entry.state === "waiting");
    if (!waiting) return { ...version, through: entries.pop()?.order ?? 0 };
    if (waiting.after === head) return { ...version, through: waiting.order - 1 };
    return old ?? { ...version, through: entries.pop()?.order ?? 0 };
  }

  /** The recorded game or, while this tablet's entries are held, their version, so that the table can play on. */
  private async versionToShow(fetched: Game): Promise<Omit<StoredGame, "through">> {
    // The server names nobody in a game that it lost, and the table must still see who is playing.
    const seats = fetched.unknown && this.tablet.saved.games[fetched.id]?.game.seats;
    const game = seats ? { ...fetched, seats } : fetched;
    const recorded = { game, void: game.status === "void" };
    const conflictId = await this.checkLog(game);
    const request = { path: { id: game.id }, timeoutMs };
    if (conflictId) {
      const { items } = await this.unlessStopped(this.tablet.api.get("/games/{id}/conflicts", request));
      const conflict = items.find((each) => each.id === conflictId && !each.kept);
      if (conflict) return { ...recorded, game: { ...conflict.held, seats: game.seats }, held: conflict.explanation };
    }
    if (game.open_conflicts === 0) return recorded;
    // The organizer may have chosen since the game was fetched, and then the table must not see it as it was.
    const now = await this.unlessStopped(this.tablet.api.get("/games/{id}", request));
    return now.open_conflicts === game.open_conflicts ? recorded : this.versionToShow(now);
  }

  /** Marks each entry as the game's log has it, and returns the open conflict that holds the latest, if one does. */
  private async checkLog(game: Game): Promise<string | undefined> {
    const { api, outbox } = this.tablet;
    const entries = outbox.of(game.id).filter((entry) => entry.state !== "refused");
    const stored = entries.filter((entry) => entry.state !== "waiting");
    const expectedHead = stored[stored.length - 1]?.id ?? entries[0]?.after ?? game.head;
    if (game.head === expectedHead && stored.every((entry) => entry.state === "sent")) return undefined;

    const summary = String([game.head, game.version, game.open_conflicts, stored.length]);
    const before = this.checked.get(game.id);
    if (before?.summary === summary) return before.conflictId;

    const { items } = await this.unlessStopped(api.get("/games/{id}/log", { path: { id: game.id }, timeoutMs }));
    let conflictId: string | undefined;
    for (const entry of entries) {
      const logged = items.find(({ id }) => id === entry.id);
      const held = logged?.standing === "held";
      outbox.mark(entry, held ? "held" : logged ? "sent" : "waiting");
      if (logged) conflictId = held ? logged.conflict_id : undefined;
    }
    // An unknown game's entries may have left it for another, and lost nothing.
    const lost = game.unknown
      ? []
      : items.filter(({ standing }) => standing === "replaced" || standing === "dismissed");
    this.lost.set(game.id, lost.filter(({ id }) => entries.some((entry) => entry.id === id)).length);
    this.checked.set(game.id, { summary, conflictId });
    return conflictId;
  }
}
