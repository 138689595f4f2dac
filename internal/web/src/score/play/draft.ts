import { useLayoutEffect, useState } from "preact/hooks";
import { chime, warn } from "../../shared/chime";
import type { Judged } from "../../shared/game/judge";
import { browserStore } from "../../shared/storage";

const key = "contig.score.draft";
const warningSeconds = 5;

export interface Square {
  square: number;
  cell: number[];
}

/** The turn being entered. It becomes an entry with its last tap. */
export interface Draft {
  /** The game and the turn that it is for. */
  turn: string;
  dice: number[];
  /** The time on the clock when it last stopped; undefined until the first die. */
  elapsedMs?: number;
  /** While the clock runs: the monotonic time at which it last started. */
  since?: number;
  /** A square tapped after the chime, which waits for the scorekeeper's call on the time. */
  late?: Square;
  inTime?: boolean;
  wrong?: boolean;
  equation?: string;
  /** It holds a turn that was undone, so that one tap can enter it properly. */
  undone?: boolean;
}

export function elapsed({ elapsedMs = 0, since }: Draft): number {
  return Math.round(elapsedMs + (since === undefined ? 0 : performance.now() - since));
}

export function stopped(draft: Draft): Draft {
  return draft.since === undefined ? draft : { ...draft, elapsedMs: elapsed(draft), since: undefined };
}

export function running(draft: Draft): Draft {
  return { ...draft, elapsedMs: draft.elapsedMs ?? 0, since: draft.since ?? performance.now() };
}

export function takenBack(turn: string, { dice, elapsed_ms = 0, clock }: Judged): Draft {
  return { turn, dice, elapsedMs: elapsed_ms, inTime: clock === "in_time", undone: true };
}

/**
 * The draft for a turn, or an empty one if the game has moved on. It survives a reload with its clock stopped,
 * since the time that a reload takes is not the child's.
 */
export function useDraft(turn: string): [Draft, (draft: Draft) => void] {
  const [draft, setDraft] = useState(() => browserStore.get<Draft | null>(key, null));
  useLayoutEffect(() => {
    const keep = () => browserStore.set(key, draft ? stopped(draft) : undefined);
    keep();
    window.addEventListener("pagehide", keep);
    return () => window.removeEventListener("pagehide", keep);
  }, [draft]);
  return [draft?.turn === turn ? draft : { turn, dice: [] }, setDraft];
}

export interface Countdown {
  limit: number;
  left: number;
  warning: boolean;
  expired: boolean;
}

/** Exactly the limit is still in time. */
export const isPast = (draft: Draft, seconds: number) => elapsed(draft) > seconds * 1000;

/** Redraws once a second while the clock runs, and sounds the warning and the chime. */
export function useCountdown(draft: Draft, limit: number | undefined, sound: boolean): Countdown | undefined {
  const [, setShown] = useState(0);
  useLayoutEffect(() => {
    if (limit === undefined || draft.since === undefined) return;
    const secondsLeft = () => (isPast(draft, limit) ? -1 : Math.ceil(limit - elapsed(draft) / 1000));
    let before = secondsLeft();
    const timer = setInterval(() => {
      const left = secondsLeft();
      if (sound && left < 0 && before >= 0) chime();
      else if (sound && left <= warningSeconds && before > warningSeconds) warn();
      before = left;
      setShown(left);
    }, 100);
    return () => clearInterval(timer);
  }, [draft, limit, sound]);

  if (limit === undefined) return undefined;
  const left = Math.max(Math.ceil(limit - elapsed(draft) / 1000), 0);
  return {
    limit,
    left,
    warning: left <= warningSeconds && draft.elapsedMs !== undefined,
    expired: isPast(draft, limit),
  };
}
