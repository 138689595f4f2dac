import { useLayoutEffect, useState } from "preact/hooks";

/** Whether it is less than so long since a moment. It redraws when that ends. */
export function useWithin(ms: number, moment: number | undefined): boolean {
  // A tablet's clock can be set back, which must not make the wait any longer.
  const isWithin = () => moment !== undefined && Math.abs(Date.now() - moment) < ms;
  const within = isWithin();
  const [, setEnded] = useState<number>();
  useLayoutEffect(() => {
    if (!within) return;
    const timer = setInterval(() => isWithin() || setEnded(Date.now()), 100);
    return () => clearInterval(timer);
  });
  return within;
}
