import { useEffect, useState } from "preact/hooks";
import "./stray-taps.css";

const strayTapMs = 600;

/**
 * A class that keeps taps out of something for its first moment. The next tap may already be on its way when a
 * question appears under the finger.
 */
export function useStrayTapGuard(): string | false {
  const [fresh, setFresh] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setFresh(false), strayTapMs);
    return () => clearTimeout(timer);
  }, []);
  return fresh && "takes-no-taps";
}
