import { useEffect, useState } from "preact/hooks";
import { type Api, createApi } from "../shared/api/client";
import { readStored, writeStored } from "./parts/stored";

/** A token that outlives a reload, and the client that sends it. */
export class Session {
  readonly api: Api;
  /** The server, and not the person, ended the last session. */
  lapsed = false;
  private current: string | undefined;
  private readonly listeners = new Set<() => void>();

  constructor(private readonly key: string) {
    this.current = readStored(key);
    this.api = createApi(
      () => this.current,
      () => this.set(undefined, true),
    );
  }

  get token(): string | undefined {
    return this.current;
  }

  set(token: string | undefined, lapsed = false): void {
    this.current = token;
    this.lapsed = lapsed;
    writeStored(this.key, token);
    for (const listener of this.listeners) listener();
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
}

/** The projector and the printables read this key too. */
export const organizer = new Session("contig.desk.token");
/** A pass for typing in sheets. It has its own key, so that trying one never signs an organizer out. */
export const typist = new Session("contig.desk.pass");

export const api = organizer.api;
export const anonymous = createApi();

export function useToken(session: Session): string | undefined {
  const [token, setToken] = useState(session.token);
  useEffect(() => {
    setToken(session.token);
    return session.subscribe(() => setToken(session.token));
  }, [session]);
  return token;
}
