// What the desk remembers for every organizer, and the notes that an earlier release kept in one browser.

import { api } from "../../shared/api/session";
import { browserStore } from "../../shared/storage";
import { useDay } from "./day";

const tickKinds = ["shared", "apart"] as const;

/** One kind of tick. A key holds only ids and numbers. */
export function useTicks(kind: (typeof tickKinds)[number] | "heard" | "allowed") {
  const { path, notes, change } = useDay();
  return {
    has: (key: string) => notes.ticks.includes(`${kind}:${key}`),
    set: (key: string, ticked: boolean) =>
      change(
        api.patch("/tournaments/{id}/notes", { path, body: { [ticked ? "tick" : "untick"]: [`${kind}:${key}`] } }),
      ),
  };
}

/** Moves this browser's old notes to the server. One that cannot be sent stays for the next time. */
export async function takeUpOldNotes(id: string): Promise<void> {
  const path = { id };
  async function takeUp<Note>(name: string, send: (note: Note) => Promise<unknown>): Promise<void> {
    const key = `contig.desk.${name}.${id}`;
    const note = browserStore.get<Note | undefined>(key, undefined);
    if (note === undefined) return;
    await send(note).then(
      () => browserStore.set(key, undefined),
      () => undefined,
    );
  }

  for (const kind of tickKinds) {
    await takeUp<string[]>(kind, async (keys) =>
      api.patch("/tournaments/{id}/notes", { path, body: { tick: keys.map((key) => `${kind}:${key}`) } }),
    );
  }
  await takeUp<string>("printed", async (printed_address) => {
    const notes = await api.get("/tournaments/{id}/notes", { path });
    if (!notes.printed_address) await api.patch("/tournaments/{id}/notes", { path, body: { printed_address } });
  });
  await takeUp<{ tables: string; adults: string }>("room", async ({ tables, adults }) => {
    const { stand_ins, version, final } = await api.get("/tournaments/{id}", { path });
    if (stand_ins !== null) return;
    // Opening the desk must move no child, so the stand-ins who are already seated count too.
    const seated: number[] = [];
    for (const { round, status, seats } of (await api.get("/tournaments/{id}/sheets", { path })).items) {
      if (status !== "void") seated[round] = (seated[round] ?? 0) + seats.filter((seat) => !seat.player_id).length;
    }
    const most = Math.max(Number(adults), ...Object.values(seated));
    const body = { version, table_count: Number(tables) || null, stand_ins: final ? undefined : most };
    await api.patch("/tournaments/{id}", { path, body });
  });
}
