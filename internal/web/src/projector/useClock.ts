import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { allowSound, chime, warn } from "../shared/chime";
import { tabStore, useStored } from "../shared/storage";
import type { Day } from "./day";

export const warningSeconds = 5;
const usualSeconds = 30;

/** Times are by Date.now, since performance.now starts again at a reload. */
interface State {
  /** The turns that are over, counting every player's. */
  step: number;
  /** The time used before the latest start. */
  usedMs: number;
  runningSince?: number;
  /** The players at the largest table when the game began, so that a reseating cannot renumber its turns. */
  seats?: number;
  /** The round when the game began. The day moves on to the next as soon as its sheets are in. */
  round?: number;
}

export interface RoomClock {
  phase: "ready" | "running" | "paused" | "expired" | "over";
  round: number;
  /** Each player's turn, from 1. */
  turn: number;
  /** Left out where a game has no set length. */
  turns?: number;
  seat: number;
  seats: number;
  limit: number;
  /** The limits in the divisions' rules. */
  ruleLimits: number[];
  secondsLeft: number;
  isFirst: boolean;
  isLast: boolean;
  muted: boolean;
  /** Starts, pauses, resumes, or when time is up, goes to the next turn. */
  proceed(): void;
  next(): void;
  back(): void;
  restartTurn(): void;
  newGame(): void;
  setLimit(seconds: number): void;
  setMuted(muted: boolean): void;
}

function useSounds(secondsLeft: number, audible: boolean): void {
  const before = useRef(secondsLeft);
  useLayoutEffect(() => {
    const crossed = (mark: number) => audible && before.current > mark && secondsLeft <= mark;
    if (crossed(0)) chime();
    else if (crossed(warningSeconds)) warn();
    before.current = secondsLeft;
  }, [secondsLeft, audible]);
}

/** One clock for every table in the room. It belongs to this tab, and needs no server. */
export function useClock({ tournament, sheets }: Day, current: number): RoomClock {
  const [state, setState] = useStored<State>(tabStore, `contig.projector.clock.${tournament.id}`, {
    step: 0,
    usedMs: 0,
  });
  const [chosenLimit, setChosenLimit] = useStored<number | null>(
    tabStore,
    `contig.projector.limit.${tournament.id}`,
    null,
  );
  const [muted, setMuted] = useStored(tabStore, "contig.projector.muted", false);
  const [, setTick] = useState(0);

  const ruleSets = (tournament.divisions.length > 0 ? tournament.divisions : [tournament]).map(({ rules }) => rules);
  const ruleLimits = [...new Set(ruleSets.flatMap((rules) => rules.seconds ?? []))];
  const limit = chosenLimit ?? (ruleLimits.length > 0 ? Math.max(...ruleLimits) : usualSeconds);
  const turns = ruleSets.every((rules) => rules.turns) ? Math.max(...ruleSets.map((r) => r.turns ?? 0)) : undefined;
  const round = state.round ?? current;
  const seats = state.seats ?? Math.max(2, ...sheets.filter((s) => s.round === round).map((s) => s.seats.length));
  const steps = turns ? turns * seats : Number.POSITIVE_INFINITY;

  const { step, runningSince } = state;
  const used = () => state.usedMs + (runningSince === undefined ? 0 : Math.max(0, Date.now() - runningSince));
  const secondsLeft = Math.max(0, Math.ceil(limit - used() / 1000));

  let phase: RoomClock["phase"] = state.usedMs > 0 ? "paused" : "ready";
  if (runningSince !== undefined) phase = "running";
  if (secondsLeft === 0) phase = "expired";
  if (step >= steps) phase = "over";

  useEffect(() => {
    if (phase !== "running" || runningSince === undefined) return;
    const timer = setInterval(() => setTick(Math.floor((state.usedMs + Date.now() - runningSince) / 1000)), 50);
    return () => {
      clearInterval(timer);
      setTick(0);
    };
  }, [phase, runningSince, state.usedMs]);
  useSounds(secondsLeft, !muted);

  function run(at: number, usedMs = 0): void {
    allowSound();
    setState({ step: Math.min(at, steps), usedMs, runningSince: at < steps ? Date.now() : undefined, seats, round });
  }

  return {
    phase,
    round,
    turn: Math.floor(step / seats) + 1,
    turns,
    seat: (step % seats) + 1,
    seats,
    limit,
    ruleLimits,
    secondsLeft,
    isFirst: step === 0,
    isLast: step === steps - 1,
    muted,
    proceed() {
      if (phase === "running") setState({ step, usedMs: Math.max(1, used()), seats, round });
      else if (phase === "expired") run(step + 1);
      else if (phase !== "over") run(step, state.usedMs);
    },
    next: () => run(phase === "ready" ? step : step + 1),
    back: () => setState({ ...state, step: Math.max(0, step - 1), usedMs: 0, runningSince: undefined }),
    restartTurn: () => run(step),
    newGame: () => setState({ step: 0, usedMs: 0 }),
    setLimit(seconds) {
      setChosenLimit(seconds);
      setState({ ...state, usedMs: 0, runningSince: undefined });
    },
    setMuted(quiet) {
      setMuted(quiet);
      allowSound();
      if (!quiet) chime();
    },
  };
}
