// Over plain http no browser can reload the page without the network, so a reload stops the table.

import { useLayoutEffect } from "preact/hooks";

/** A tap wobbles by less than this, and a browser begins to scroll at a little more. */
const pullPixels = 8;

let meant = false;

/** Reloads with no question. The caller has just heard from the server. */
export function reloadNow(): void {
  meant = true;
  location.reload();
}

/** Has the browser ask before it leaves or reloads the page, where it can: Safari on an iPad does not. */
export function useReloadGuard(atRisk: boolean): void {
  useLayoutEffect(() => {
    if (!atRisk || isSecureContext) return;
    const ask = (event: BeforeUnloadEvent) => {
      if (meant) return;
      event.preventDefault();
      event.returnValue = true; // Chrome before 119 needs this too
    };
    window.addEventListener("beforeunload", ask);
    return () => window.removeEventListener("beforeunload", ask);
  }, [atRisk]);
}

function canScrollUp(target: EventTarget | null): boolean {
  for (let box = target instanceof Element ? target : null; box; box = box.parentElement) {
    if (box.scrollTop > 0) return true;
  }
  return false;
}

/** Safari 15 ignores overscroll-behavior, so a pull that has nothing to scroll is cancelled here. */
export function stopPullToRefresh(): void {
  if (isSecureContext) return;
  let start: Touch | undefined;
  const begin = ({ touches, target }: TouchEvent) => {
    const zoomed = (window.visualViewport?.scale ?? 1) > 1;
    start = touches.length === 1 && !zoomed && !canScrollUp(target) ? touches[0] : undefined;
  };
  const move = (event: TouchEvent) => {
    const [now] = event.touches;
    if (!start || !now) return;
    const [down, across] = [now.clientY - start.clientY, Math.abs(now.clientX - start.clientX)];
    if (down >= pullPixels && down > across && event.cancelable) event.preventDefault();
  };
  document.addEventListener("touchstart", begin, { passive: true });
  document.addEventListener("touchmove", move, { passive: false });
}
