import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { cache } from "./cache";

/**
 * Starts its page with nothing fetched. Key it by a session's token, so that what one person fetched is not for the
 * next to see. Every load of the screen must be inside it: one left outside would never be refreshed again.
 */
export function Afresh({ children }: { children: ComponentChildren }) {
  useState(() => cache.removeQueries());
  return <>{children}</>;
}
