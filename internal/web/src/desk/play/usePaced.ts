import { useEffect, useState } from "preact/hooks";
import { jitter } from "../../shared/api/events";

/** Follows a value, but rests for about restMs after each change that it passes on. */
export function usePaced<T>(value: T, restMs: number): T {
  const [paced, setPaced] = useState({ value, resting: false });
  if (!paced.resting && paced.value !== value) setPaced({ value, resting: true });
  // biome-ignore lint/correctness/useExhaustiveDependencies: a rest that has begun keeps its length
  useEffect(() => {
    if (!paced.resting) return;
    const timer = setTimeout(() => setPaced({ ...paced, resting: false }), jitter(restMs));
    return () => clearTimeout(timer);
  }, [paced]);
  return paced.value;
}
