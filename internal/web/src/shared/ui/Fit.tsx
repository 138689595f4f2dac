import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../words";
import "./fit.css";

const step = 0.94;
const smallest = 0.25;
/** Down to this scale, shrinking looks better than breaking a word in two. */
const smallestUnbroken = 0.65;

const waiting = new Set<HTMLElement>();

function overflows(words: HTMLElement): boolean {
  const tooTall = words.offsetHeight > (words.parentElement?.clientHeight ?? 0) + 1;
  return tooTall || words.scrollWidth > words.clientWidth + 1;
}

/** All are measured and then all are changed, so a thousand names cost the browser no more layouts than one. */
function shrinkWaiting(): void {
  let large = [...waiting];
  waiting.clear();
  for (let scale = 1; large.length > 0 && scale > smallest; scale *= step) {
    for (const { style } of large) {
      style.fontSize = `${scale}em`;
      style.overflowWrap = scale < smallestUnbroken ? "break-word" : "normal";
    }
    large = large.filter(overflows);
  }
}

/** Shrinks its words until they fit, and never cuts them off. Its class must give it a height. */
export function Fit({ class: extra, children }: { class?: string; children: ComponentChildren }) {
  const words = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: new words need measuring again
  useLayoutEffect(() => {
    if (waiting.size === 0) queueMicrotask(shrinkWaiting);
    if (words.current) waiting.add(words.current);
  }, [children]);
  return (
    <div class={classes("fit", extra)}>
      <div ref={words}>{children}</div>
    </div>
  );
}
