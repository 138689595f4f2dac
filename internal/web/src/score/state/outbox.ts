import { type Entry, inOrder, isEntry } from "../../shared/outbox/entry";
import { browserStore } from "../../shared/storage";

const prefix = "contig.outbox.";

/**
 * Everything entered on this tablet. Each entry has a key of its own, so no write can overwrite another entry,
 * and one in a format that this release does not know is left as it is.
 */
export class Outbox {
  entries: Entry[] = inOrder(
    browserStore
      .keysStarting(prefix)
      .map((key) => browserStore.get<unknown>(key, null))
      .filter(isEntry),
  );

  of(gameId: string): Entry[] {
    return this.entries.filter((entry) => entry.game_id === gameId);
  }

  in(state: Entry["state"]): Entry[] {
    return this.entries.filter((entry) => entry.state === state);
  }

  add(entry: Entry): void {
    browserStore.set(prefix + entry.id, entry);
    this.entries.push(entry);
  }

  mark(entry: Entry, state: Entry["state"]): void {
    if (entry.state === state) return;
    entry.state = state;
    browserStore.set(prefix + entry.id, entry);
  }

  /** Forgets some of what the server has applied or settled, and never anything else. */
  forgetSent(which: (entry: Entry) => boolean): void {
    const gone = this.in("sent").filter(which);
    for (const entry of gone) browserStore.set(prefix + entry.id, undefined);
    this.entries = this.entries.filter((entry) => !gone.includes(entry));
  }
}
