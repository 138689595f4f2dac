import { useEffect, useRef, useState } from "preact/hooks";
import { type Api, ApiError, explain } from "../../shared/api/client";
import { uuid } from "../../shared/uuid";
import type { Sheet } from "../day/day";
import { type Absences, absencesOf } from "./absences";

/** One sheet's totals, on their way to the server or there. */
export interface Typed {
  id: string;
  sheet: Sheet;
  totals: number[];
  absences?: Absences;
  state: "saving" | "waiting" | "saved" | "held" | "refused";
  why?: string;
  /** The game's version once this was saved. */
  version?: number;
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

/** Saves totals in the order typed, without making the typist wait, and keeps trying through a lost connection. */
export function useSaving(client: Api) {
  const [typed, setTyped] = useState<Typed[]>([]);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const ownVersions = useRef(new Map<string, number>());

  async function send({ id, sheet, totals, absences }: Typed): Promise<void> {
    const update = (change: Partial<Typed>) =>
      setTyped((all) => all.map((one) => (one.id === id ? { ...one, ...change } : one)));
    const body = {
      id,
      totals,
      ...absences,
      version: Math.max(sheet.version, ownVersions.current.get(sheet.game_id) ?? 0),
    };
    for (;;) {
      try {
        const { version } = await client.put("/games/{id}/result", {
          path: { id: sheet.game_id },
          body,
          timeoutMs: 15_000,
        });
        ownVersions.current.set(sheet.game_id, version);
        return update({ state: "saved", version });
      } catch (error) {
        if (!(error instanceof ApiError) || !error.temporary) return update(refusal(error));
        update({ state: "waiting" });
        await new Promise((done) => setTimeout(done, retryMs));
      }
    }
  }

  function save(sheet: Sheet, totals: number[], absences: Absences): void {
    const entry: Typed = { id: uuid(), sheet, totals, absences, state: "saving" };
    setTyped((all) => [entry, ...all.filter((one) => one.state !== "refused" || one.sheet.number !== sheet.number)]);
    queue.current = queue.current.then(() => send(entry));
  }

  const unsent = typed.some(isUnsent);
  useEffect(() => {
    if (!unsent) return;
    const warn = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [unsent]);

  return { typed, save };
}

/** The sheets, with what was typed here and the list does not show yet. */
export function withTyped(sheets: Sheet[], typed: Typed[]): Sheet[] {
  const latest = new Map<number, Typed>();
  for (const one of [...typed].reverse()) if (isUnsent(one) || one.state === "saved") latest.set(one.sheet.number, one);
  return sheets.map((sheet) => {
    const own = latest.get(sheet.number);
    const ahead = own && sheet.status !== "void" && (own.version === undefined || own.version > sheet.version);
    return ahead
      ? { ...sheet, status: "complete", paper: true, totals: own.totals, ...absencesOf(own.absences) }
      : sheet;
  });
}
