import { pauseWatches } from "./api/events";

/** A browser that never prints must not leave the page without news. */
const longestPauseMs = 10_000;

/** Opens the print dialog. Safari puts that off until no request is under way, and an event stream never ends. */
export function printPage(): void {
  const resume = pauseWatches();
  addEventListener("afterprint", resume, { once: true });
  setTimeout(resume, longestPauseMs);
  window.print();
}
