import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError } from "../../shared/api/client";
import type { Schema } from "../../shared/api/types";
import { useAction } from "../../shared/data/action";
import { api } from "../../shared/practice/player";
import { uuid } from "../../shared/uuid";
import { route } from "../board/geometry";
import type { Race } from "../types";

export type Attempt = Schema<"RaceAnswer">;

const stepMs = 260;

/**
 * Plays a race. The server settles a whole move at once; this shows it in parts: the token's steps,
 * then any card or missed answer, which stays until it has been read.
 */
export function useRace(loaded: Race) {
  const [{ race, steps, unread }, setScene] = useState({ race: loaded, steps: [] as number[], unread: false });
  const action = useAction();
  const lastRequest = useRef<() => Promise<Race>>();
  const path = { id: race.id };

  useEffect(() => {
    if (steps.length === 0) return;
    const timer = setTimeout(() => setScene((scene) => ({ ...scene, steps: steps.slice(1) })), stepMs);
    return () => clearTimeout(timer);
  }, [steps]);

  function show(next: Race) {
    const { last, last_answer: answer } = next;
    const from = last?.before[last.seat - 1] ?? 0;
    const walks = last && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    setScene({
      race: next,
      steps: walks ? [from, ...route(from, last.die, next.track.length), last.landed] : [],
      unread: Boolean(last?.special) || answer?.verdict === "wrong" || answer?.verdict === "late",
    });
  }

  function send(request: () => Promise<Race>) {
    return action.run(async () => {
      lastRequest.current = request;
      show(
        await request().catch((error) => {
          // Another screen has played on, so this one catches up.
          if (error instanceof ApiError && error.status === 409) return api.get("/races/{id}", { path });
          throw error;
        }),
      );
    });
  }

  const guards = () => ({ id: uuid(), version: race.version });
  const { last } = race;
  const underWay = last && (steps.length > 0 || unread);
  return {
    race,
    busy: action.busy,
    error: action.error,
    /** Sends the same move with the same id, so that it counts once if only the reply was lost. */
    async retry() {
      if (lastRequest.current) await send(lastRequest.current);
    },
    walking: steps.length > 0,
    unread,
    positions: underWay
      ? last.before.map((at, i) => (i === last.seat - 1 ? (steps[0] ?? last.landed) : at))
      : race.positions,
    read: () => setScene({ race, steps: [], unread: false }),
    answer(attempt: Attempt) {
      const body = { ...attempt, ...guards() };
      send(() => api.post("/races/{id}/answers", { path, body, timeoutMs: 15_000 }));
    },
    roll(die?: number) {
      const body = { die, ...guards() };
      send(() => api.post("/races/{id}/rolls", { path, body, timeoutMs: 15_000 }));
    },
  };
}
