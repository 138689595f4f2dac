import { useEffect, useState } from "preact/hooks";
import { tabStore } from "../../shared/storage";

const storageKey = "contig.race.clock";

interface Timing {
  /** On performance.now's scale, which a change of the date cannot move. */
  began: number;
  stoppedAt?: number;
}

function resume(question: string): Timing | undefined {
  const [stored, began, stoppedAt] = tabStore.text(storageKey)?.split(" ") ?? [];
  if (stored !== question) return undefined;
  const gone = Math.max(0, Date.now() - Number(began));
  return { began: performance.now() - gone, stoppedAt: stoppedAt ? Number(stoppedAt) : undefined };
}

/** Times one question. Reloading the page does not give the time back. */
export function useClock(question: string) {
  const [timing, setTiming] = useState(() => resume(question));
  const [, setTick] = useState(0);
  const running = timing !== undefined && timing.stoppedAt === undefined;
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setTick((tick) => tick + 1), 100);
    return () => clearInterval(timer);
  }, [running]);

  const elapsed = () => (timing ? (timing.stoppedAt ?? Math.round(performance.now() - timing.began)) : 0);
  function set(next: Timing) {
    const began = Date.now() - (performance.now() - next.began);
    tabStore.setText(storageKey, `${question} ${began} ${next.stoppedAt ?? ""}`);
    setTiming(next);
  }
  return {
    started: timing !== undefined,
    running,
    elapsed,
    start: () => set({ began: performance.now() }),
    stop: () => timing && set({ ...timing, stoppedAt: elapsed() }),
  };
}
