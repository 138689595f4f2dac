import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError } from "../../shared/api/client";
import type { Schema } from "../../shared/api/types";
import { useAction } from "../../shared/data/action";
import { api } from "../../shared/practice/player";
import { uuid } from "../../shared/uuid";
import { route } from "../board/geometry";
import { latestStep, type Race } from "../types";
import { isUnread, markRead } from "./unread";

export type Attempt = Schema<"RaceAnswer">;

const stepMs = 260;
const followMs = 2_000;
const timeoutMs = 15_000;

/** What is on show: a race, and how much of its latest move is still to be seen. */
interface Scene {
  race: Race;
  /** The squares that the token has yet to walk. */
  steps: number[];
  unread: boolean;
  /** Why the race stands as it does, where that is not its latest move. */
  note?: string;
}

function standing(race: Race, note?: string): Scene {
  return { race, steps: [], unread: isUnread(race), note };
}

function moved(race: Race): Scene {
  const { last } = race;
  if (!last || matchMedia("(prefers-reduced-motion: reduce)").matches) return standing(race);
  const from = last.before[last.seat - 1] ?? 0;
  return { ...standing(race), steps: [from, ...route(from, last.die, race.track.length), last.landed] };
}

/**
 * Plays a race. The server settles a whole move at once; this shows it in parts: the token's steps,
 * then any card or missed answer, which stays until it has been read.
 */
export function useRace(loaded: Race) {
  const [{ race, steps, unread, note }, setScene] = useState(() => standing(loaded));
  const action = useAction();
  const lastRequest = useRef<() => Promise<Scene>>();
  const path = { id: race.id };

  useEffect(() => {
    if (steps.length === 0) return;
    const timer = setTimeout(() => setScene((scene) => ({ ...scene, steps: steps.slice(1) })), stepMs);
    return () => clearTimeout(timer);
  }, [steps]);

  // A reader may take the words to a second screen, so that a projector never shows one. Each then follows the other.
  const follows = useRef(false);
  follows.current ||= Boolean(race.next?.question?.spelling);
  const watching = !action.busy && !action.error;
  useEffect(() => {
    if (!watching) return;
    const timer = setInterval(async () => {
      // A failure is left for the next move to report.
      const now = await api.get("/races/{id}", { path: { id: race.id }, timeoutMs }).catch(() => undefined);
      follows.current ||= Boolean(now?.next?.question?.spelling);
      setScene((scene) => (now && follows.current && now.version > scene.race.version ? standing(now) : scene));
    }, followMs);
    return () => clearInterval(timer);
  }, [watching, race.id]);

  function send(request: () => Promise<Scene>) {
    return action.run(async () => {
      lastRequest.current = request;
      setScene(
        await request().catch(async (error) => {
          if (!(error instanceof ApiError && error.status === 409)) throw error;
          return standing(await api.get("/races/{id}", { path }), "The race has moved on, on another screen.");
        }),
      );
    });
  }

  const guards = () => ({ id: uuid(), version: race.version });
  const { last } = race;
  const underWay = last && (steps.length > 0 || unread);
  return {
    race,
    note,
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
    read() {
      markRead(race);
      setScene(standing(race));
    },
    answer(attempt: Attempt) {
      const body = { ...attempt, ...guards() };
      send(() => api.post("/races/{id}/answers", { path, body, timeoutMs }).then(moved));
    },
    roll(die?: number) {
      const body = { die, ...guards() };
      send(() => api.post("/races/{id}/rolls", { path, body, timeoutMs }).then(moved));
    },
    undo() {
      const body = guards();
      send(async () => {
        const before = await api.post("/races/{id}/undo", { path, body, timeoutMs });
        // Whatever card came before the step was read then.
        markRead(before);
        return standing(before, `${latestStep(race)} was taken back.`);
      });
    },
  };
}
