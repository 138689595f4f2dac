import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { chime, warn } from "../../shared/chime";
import type { Judged } from "../../shared/game/judge";
import type { Scoresheet } from "../../shared/game/scoresheet";
import { browserStore } from "../../shared/storage";
import { isScoringTab } from "../state/tab";

/** An earlier release kept one draft for all games under this key, with its `turn` as "game/number". */
const sharedKey = "contig.score.draft";
const warningSeconds = 5;

export interface Square {
  square: number;
  cell: number[];
}

/** The turn being entered. It becomes an entry with its last tap. */
export interface Draft {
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

export const noDraft: Draft = { dice: [] };

/** All of a turn but its square, so that the scorekeeper's calls on it still hold when another square is tapped. */
export function takenBack({ dice, elapsed_ms = 0, clock, wrong, equation }: Judged): Draft {
  return { dice, elapsedMs: elapsed_ms, inTime: clock === "in_time", wrong, equation, undone: true };
}

type Turns = Pick<Scoresheet, "turns">;
/** A draft follows a turn, by its id: the number changes when an earlier turn is inserted or removed. */
type Kept = Draft & { follows: string };

const lastId = ({ turns }: Turns) => turns[turns.length - 1]?.id ?? "";

function load(key: string, gameId: string, sheet: Turns): Kept | undefined {
  const old = browserStore.get<(Draft & { turn: string }) | undefined>(sharedKey, undefined);
  if (old?.turn !== `${gameId}/${sheet.turns.length + 1}`) return browserStore.get<Kept | undefined>(key, undefined);
  browserStore.set(sharedKey, undefined);
  return { ...old, follows: lastId(sheet) };
}

/**
 * A game's draft, or an empty one if the game has moved on. It survives a reload or a visit to another table with its
 * clock stopped, since that time is not the child's. The setter takes the sheet where a tap has just changed it.
 */
export function useDraft(gameId: string, sheet: Turns): [Draft, (draft: Draft, sheet?: Turns) => void] {
  const key = `${sharedKey}.${gameId}`;
  const [kept, setKept] = useState(() => load(key, gameId, sheet));
  const latest = useRef(kept);
  useLayoutEffect(() => {
    const keep = () => {
      const draft = latest.current;
      if (isScoringTab()) browserStore.set(key, draft?.dice.length ? stopped(draft) : undefined);
    };
    if (kept) keep();
    window.addEventListener("pagehide", keep);
    return () => {
      keep();
      window.removeEventListener("pagehide", keep);
    };
  }, [key, kept]);
  const set = (draft: Draft, now = sheet) => {
    latest.current = { ...draft, follows: lastId(now) };
    setKept(latest.current);
  };
  return [kept?.follows === lastId(sheet) ? kept : noDraft, set];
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
