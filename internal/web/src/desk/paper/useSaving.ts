import { useLayoutEffect, useState } from "preact/hooks";
import { type Api, ApiError, explain } from "../../shared/api/client";
import { browserStore } from "../../shared/storage";
import { uuid } from "../../shared/uuid";
import type { Sheet } from "../day/day";
import { type Absences, absencesOf } from "./absences";

/** One sheet's totals, on their way to the server or there. It is kept in the browser, so it holds no names. */
export interface Typed {
  id: string;
  /** Orders the sheets that one browser typed. */
  at: number;
  gameId: string;
  number: number;
  totals: number[];
  absences: Absences;
  state: "saving" | "waiting" | "saved" | "held" | "refused";
  why?: string;
  /** The game's version that the typist saw, and once this is saved, the version that it made. */
  version: number;
}

/** Who is typing, for which tournament. An organizer and a helper in one browser never send each other's sheets. */
export interface Typist {
  client: Api;
  role: "organizer" | "helper";
  tournament: string;
}

const retryMs = 2_000;

export const isUnsent = ({ state }: Typed) => state === "saving" || state === "waiting";

function refusal(error: unknown): Partial<Typed> {
  if (error instanceof ApiError && error.problem.held) return { state: "held" };
  const stale = error instanceof ApiError && error.code === "stale_version";
  return {
    state: "refused",
    why: stale ? "Someone else has just entered this game. Type the sheet again to compare." : explain(error),
  };
}

/**
 * Sends totals in the order typed, without making the typist wait, and keeps trying through a lost connection.
 * It belongs to the tab and not to a page, so sending goes on when the page is left. Whatever the server does not
 * have is in the browser's storage, a key for each sheet, and the next tab to open the tournament takes it up.
 * Two tabs may then send the same sheet, which the server knows by its id.
 */
class Saving {
  /** Newest first. */
  typed: Typed[];
  readonly listeners = new Set<() => void>();
  private sending = false;

  constructor(
    private readonly client: Api,
    private readonly prefix: string,
  ) {
    this.typed = browserStore
      .keysStarting(prefix)
      .flatMap((key) => browserStore.get<Typed | undefined>(key, undefined) ?? [])
      .sort((a, b) => b.at - a.at);
    addEventListener("beforeunload", (event) => {
      if (!browserStore.works && this.typed.some(isUnsent)) event.preventDefault();
    });
  }

  save = ({ game_id: gameId, number, version }: Sheet, totals: number[], absences: Absences): void => {
    for (const one of this.typed) if (one.state === "refused" && one.gameId === gameId) this.forget(one);
    const at = Math.max(Date.now(), (this.typed[0]?.at ?? 0) + 1);
    const entry: Typed = { id: uuid(), at, gameId, number, totals, absences, version, state: "saving" };
    this.typed = [entry, ...this.typed];
    this.update(entry, {});
    void this.send();
  };

  forget = ({ id }: Typed): void => {
    browserStore.set(this.prefix + id, undefined);
    this.show(this.typed.filter((one) => one.id !== id));
  };

  async send(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    for (let next = this.oldestUnsent(); next; next = this.oldestUnsent()) {
      try {
        await this.put(next);
      } catch (error) {
        const signedOut = error instanceof ApiError && error.code === "unauthenticated";
        const temporary = error instanceof ApiError && error.temporary;
        this.update(next, signedOut || temporary ? { state: "waiting" } : refusal(error));
        // Signing in again opens the tournament, and that sends what is left.
        if (signedOut) break;
        if (temporary) await new Promise((done) => setTimeout(done, retryMs));
      }
    }
    this.sending = false;
  }

  private oldestUnsent(): Typed | undefined {
    return this.typed.filter(isUnsent).pop();
  }

  private async put(sent: Typed): Promise<void> {
    const { id, gameId, totals, absences } = sent;
    const { version } = await this.client.put("/games/{id}/result", {
      path: { id: gameId },
      body: { id, totals, ...absences, version: sent.version },
      timeoutMs: 15_000,
    });
    // A sheet that was typed again meanwhile corrects this one, which is not someone else's change.
    for (const one of this.typed.filter(isUnsent)) {
      if (one.gameId === gameId && one.id !== id && one.version < version) this.update(one, { version });
    }
    this.update(sent, { state: "saved", version });
  }

  private update(one: Typed, change: Partial<Typed>): void {
    const changed = { ...one, ...change };
    browserStore.set(this.prefix + one.id, isUnsent(changed) || changed.state === "refused" ? changed : undefined);
    this.show(this.typed.map((other) => (other.id === one.id ? changed : other)));
  }

  private show(typed: Typed[]): void {
    this.typed = typed;
    for (const listener of this.listeners) listener();
  }
}

const savings = new Map<string, Saving>();

/** What this browser has typed for a tournament. Using it sends whatever still waits. */
export function useSaving({ client, role, tournament }: Typist): Pick<Saving, "typed" | "save" | "forget"> {
  const prefix = `contig.desk.typed.${role}.${tournament}.`;
  const saving = savings.get(prefix) ?? new Saving(client, prefix);
  savings.set(prefix, saving);
  const [, setTyped] = useState(saving.typed);
  useLayoutEffect(() => {
    const listener = () => setTyped(saving.typed);
    saving.listeners.add(listener);
    void saving.send();
    return () => saving.listeners.delete(listener);
  }, [saving]);
  return saving;
}

/** The sheets, with what was typed here and the list does not show yet. */
export function withTyped(sheets: Sheet[], typed: Typed[]): Sheet[] {
  const latest = new Map<string, Typed>();
  for (const one of [...typed].reverse()) if (isUnsent(one) || one.state === "saved") latest.set(one.gameId, one);
  const ahead = (sheet: Sheet) => {
    const own = latest.get(sheet.game_id);
    return own && sheet.status !== "void" && (isUnsent(own) || own.version > sheet.version) ? own : undefined;
  };
  // Totals start their round, so the next sheet of it is not queried while these are on their way.
  const started = sheets.filter(ahead).reduce((last, { round }) => Math.max(last, round), 0);
  return sheets.map((listed) => {
    const sheet = listed.round <= started ? { ...listed, round_started: true } : listed;
    const own = ahead(sheet);
    if (!own) return sheet;
    const { totals, absences, version } = own;
    return { ...sheet, status: "complete", paper: true, totals, ...absencesOf(absences), version };
  });
}
