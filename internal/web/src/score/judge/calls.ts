// What a children's table and a judge's phone both ask of the server. None of it goes through the outbox: a hand is
// no entry, and is worth nothing once the judge has been.

import { useEffect, useRef } from "preact/hooks";
import { ApiError } from "../../shared/api/client";
import type { Schema } from "../../shared/api/types";
import { browserStore, useStored } from "../../shared/storage";
import type { Tablet } from "../state/tablet";

export const timeoutMs = 8_000;

export function setHand(
  tablet: Tablet,
  hand: { id: string; gameId: string },
  raised: boolean,
): Promise<Schema<"Hand">> {
  return tablet.api.put("/games/{id}/hand", { path: { id: hand.gameId }, body: { id: hand.id, raised }, timeoutMs });
}

/** Does some work every so often, one run at a time, and gives a way to run it now. A failed request waits for the next run. */
export function usePolling(active: boolean, everyMs: number, work: () => Promise<void>): () => void {
  const latest = useRef(work);
  latest.current = work;
  const running = useRef(false);
  function run(): void {
    if (!active || running.current) return;
    running.current = true;
    latest
      .current()
      .catch((error: unknown) => {
        if (!(error instanceof ApiError)) throw error;
      })
      .finally(() => {
        running.current = false;
      });
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: run reads the latest work
  useEffect(() => {
    if (!active) return;
    run();
    const timer = setInterval(run, everyMs);
    return () => clearInterval(timer);
  }, [active, everyMs]);
  return run;
}

/** The tournament's PIN as the server last gave it, so that it is there with no network. */
export function useJudgePin(tablet: Tablet, wanted: boolean): string | undefined {
  const id = tablet.saved.session?.pass.tournament_id;
  const [kept, keep] = useStored<{ id?: string; pin?: string }>(browserStore, "contig.score.pin", {});
  const pin = kept.id === id ? kept.pin : undefined;
  usePolling(wanted, pin ? 30_000 : 2_000, async () => {
    if (id) keep({ id, ...(await tablet.api.get("/tournaments/{id}/judge-pin", { path: { id }, timeoutMs })) });
  });
  return wanted ? pin : undefined;
}
