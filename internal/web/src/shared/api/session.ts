import { useLayoutEffect, useState } from "preact/hooks";
import { readFragment, replaceFragment } from "../fragment";
import { browserStore } from "../storage";
import { type Api, anonymous, createApi } from "./client";

/**
 * A token that this browser keeps, and the client that sends it. Every tab shares it. When the server refuses the
 * token it is forgotten, and the session is marked as lapsed so that the screen can say why.
 */
export class Session {
  readonly api: Api;
  private readonly listeners = new Set<() => void>();

  constructor(private readonly key: string) {
    this.api = createApi(
      () => this.token,
      () => this.set(undefined, true),
    );
    // Marks such as "lapsed" are kept under keys that begin with the token's.
    addEventListener("storage", (event) => event.key?.startsWith(key) && this.changed());
  }

  get token(): string | undefined {
    return browserStore.text(this.key);
  }

  /** The server, and not the person, ended the last session. A reload does not forget it. */
  get lapsed(): boolean {
    return !this.token && browserStore.get(`${this.key}.lapsed`, false);
  }

  set(token: string | undefined, lapsed = false): void {
    // Other tabs see each write, and must never find neither a token nor the mark on the way from one to the other.
    if (lapsed) browserStore.set(`${this.key}.lapsed`, true);
    browserStore.setText(this.key, token);
    if (!lapsed) browserStore.set(`${this.key}.lapsed`, undefined);
    this.changed();
  }

  /** Leaves this browser signed out even when the server cannot be told. */
  async signOut(): Promise<void> {
    await this.api.delete("/sessions/current", { timeoutMs: 5_000 }).catch(() => undefined);
    this.set(undefined);
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private changed(): void {
    for (const listener of this.listeners) listener();
  }
}

/** The organizer who signed in at the desk. */
export const organizer = new Session("contig.desk.token");
export const api = organizer.api;

export async function signIn(email: string, password: string): Promise<void> {
  organizer.set((await anonymous.post("/sessions", { body: { email, password } })).token);
}

/** A session's token, as it changes. Use it as the key of an Afresh, so that a new person starts with nothing. */
export function useToken(session: Session): string | undefined {
  const [, setChanges] = useState(0);
  useLayoutEffect(() => session.subscribe(() => setChanges((n) => n + 1)), [session]);
  return session.token;
}

/** Keeps an organizer's token that comes in a link, and takes it out of the address before a whole room can read it. */
export function acceptTokenInLinks(): void {
  const take = () => {
    const token = readFragment().get("token");
    if (!token) return;
    organizer.set(token);
    replaceFragment({ token: undefined });
  };
  take();
  addEventListener("hashchange", take);
}
