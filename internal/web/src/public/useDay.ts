import { useEffect, useState } from "preact/hooks";
import { ApiError, anonymous } from "../shared/api/client";
import { jitter, retryPause, silenceMs } from "../shared/api/events";
import type { Schema } from "../shared/api/types";
import { type Day, dayOf } from "./day";

/** With the server's half a second, a turn is on every phone within three. testkit/load has the same pace. */
const restMs = 2_200;

interface Following {
  /** It outlasts a lost connection. */
  data?: Day;
  offline: boolean;
  /** The link is not switched on, and asking again will not help. */
  refusal?: ApiError;
}

/**
 * Follows a public link by asking for the next update, which the server holds back until there is one. That takes one
 * connection, where an event stream and its fetches take two, and a hall has thousands of these pages.
 */
export function useDay(slug: string): Following {
  const [following, setFollowing] = useState<Following>({ offline: false });
  useEffect(() => {
    let have: string | undefined;
    let seating: Schema<"PublicSeating"> | undefined;
    let failures = 0;
    let timer: number | undefined;
    let stopped = false;

    async function next(): Promise<void> {
      try {
        const query = { have, wait: have !== undefined && failures === 0 };
        const update = await anonymous.get("/public/{slug}/update", { path: { slug }, query, timeoutMs: silenceMs });
        if (stopped) return;
        seating = update.seating ?? seating;
        if (update.version !== have || failures > 0) {
          setFollowing({ data: seating && dayOf(seating, update.scores), offline: false });
        }
        have = update.version;
        failures = 0;
        timer = setTimeout(next, jitter(restMs));
      } catch (error) {
        if (stopped) return;
        if (error instanceof ApiError && !error.temporary) {
          setFollowing({ offline: false, refusal: error });
          return;
        }
        setFollowing((before) => ({ ...before, offline: true }));
        timer = setTimeout(next, retryPause(failures++));
      }
    }

    void next();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [slug]);
  return following;
}
