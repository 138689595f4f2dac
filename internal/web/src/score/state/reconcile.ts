import type { Game } from "../../shared/api/types";
import type { StoredGame } from "./saved";
import type { TabletState } from "./state";

const timeoutMs = 10_000;
/** A pass for so few tables loads them all ahead, so that the tablet can change table offline. */
const fewTables = 8;

/** Fetches the tablet's games, and squares its outbox with what the server holds. */
export class Reconciler {
  /** For each game whose log was read: how the game stood then, and the conflict that held this tablet's entries. */
  private readonly checked = new Map<string, { summary: string; conflictId?: string }>();

  constructor(
    private readonly tablet: TabletState,
    private readonly tournamentId: string,
    private readonly unlessStopped: <T>(request: Promise<T>) => Promise<T>,
  ) {}

  async fetch(depth: "games" | "everything" | "after a break"): Promise<void> {
    const { tablet } = this;
    if (depth === "after a break") this.checked.clear();
    if (depth !== "games") {
      const { pass } = await this.unlessStopped(tablet.api.get("/sessions/current", { timeoutMs }));
      const { session } = tablet.saved;
      if (session && pass) tablet.save({ session: { ...session, pass } });
    }
    const pass = tablet.saved.session?.pass;
    const tables = this.tablesToFetch(pass?.tables ?? [], depth === "after a break" || Boolean(pass?.finished));
    for (const table of tables) await this.fetchTable(table);
    if (pass?.finished) {
      const settled = (id: string) =>
        id in tablet.saved.games && tablet.outbox.of(id).every(({ state }) => state === "sent");
      tablet.outbox.forgetSent((entry) => settled(entry.game_id));
    }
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

  private async fetchTable(table: number): Promise<void> {
    const { tablet } = this;
    const { items } = await this.unlessStopped(
      tablet.api.get("/tournaments/{id}/games", {
        path: { id: this.tournamentId },
        query: { table, void: true },
        timeoutMs,
      }),
    );
    const versions = [];
    for (const game of items) versions.push(await this.versionToShow(game));

    // Nothing below waits, so no tap can come between choosing what to keep and keeping it.
    const games = { ...tablet.saved.games };
    for (const stored of tablet.gamesAt(table)) {
      const { game } = stored;
      if (items.some(({ id }) => id === game.id)) continue;
      // The server was restored from before this game was seated.
      const lost = tablet.outbox.of(game.id);
      for (const entry of lost) tablet.outbox.mark(entry, "waiting");
      if (lost.length === 0) delete games[game.id];
      else games[game.id] = { ...stored, void: true };
    }
    for (const version of versions) games[version.game.id] = this.toStore(version);
    tablet.save({ games });
    tablet.report({ loaded: [...new Set([...tablet.connection.loaded, table])] });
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
  private async versionToShow(game: Game): Promise<Omit<StoredGame, "through">> {
    const recorded = { game, void: game.status === "void" };
    const conflictId = await this.checkLog(game);
    if (!conflictId) return recorded;
    const { items } = await this.unlessStopped(
      this.tablet.api.get("/games/{id}/conflicts", { path: { id: game.id }, timeoutMs }),
    );
    const conflict = items.find((each) => each.id === conflictId && !each.kept);
    return conflict
      ? { ...recorded, game: { ...conflict.held, seats: game.seats }, held: conflict.explanation }
      : recorded;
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
    this.checked.set(game.id, { summary, conflictId });
    return conflictId;
  }
}
