import { useEffect, useState } from "preact/hooks";
import { Button } from "../shared/ui/Button";
import { useKeys } from "./hooks";

export interface Paging {
  /** From 0. */
  index: number;
  pages: number;
  held: boolean;
  turn(by: number): void;
  toggle(): void;
}

/** Goes round the pages by itself. New data leaves the page and its time alone. */
export function usePaging(pages: number, seconds: number): Paging {
  const [shown, setShown] = useState({ index: 0, since: performance.now(), held: false });
  const index = Math.max(0, Math.min(shown.index, pages - 1));
  const turn = (by: number) =>
    setShown({ ...shown, index: (index + by + pages) % pages || 0, since: performance.now() });
  const toggle = () => setShown({ index, since: performance.now(), held: !shown.held });

  useEffect(() => {
    if (pages < 2) return;
    const timer = setInterval(() => {
      const now = performance.now();
      setShown((was) =>
        was.held || now - was.since < seconds * 1000
          ? was
          : { ...was, index: was.index + 1 < pages ? was.index + 1 : 0, since: now },
      );
    }, 100);
    return () => clearInterval(timer);
  }, [pages, seconds]);

  useKeys({ next: () => turn(1), back: () => turn(-1), space: toggle });
  return { index, pages, held: shown.held, turn, toggle };
}

export function Pager({ paging: { index, pages, held, turn, toggle } }: { paging: Paging }) {
  if (pages < 2) return null;
  return (
    <div class="pager">
      <span>
        Page {index + 1} of {pages}
      </span>
      <Button size="small" icon="back" aria-label="Previous page" data-repeats onClick={() => turn(-1)} />
      <Button size="small" icon={held ? "play" : "pause"} onClick={toggle}>
        {held ? "Go on" : "Hold"}
      </Button>
      <Button size="small" icon="next" aria-label="Next page" data-repeats onClick={() => turn(1)} />
    </div>
  );
}
