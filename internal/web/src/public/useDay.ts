import { useEffect, useState } from "preact/hooks";
import { type ApiError, anonymous } from "../shared/api/client";
import { follow } from "../shared/api/events";
import type { Schema } from "../shared/api/types";
import { type Day, dayOf } from "./day";

interface Following {
  /** It outlasts a lost connection. */
  data?: Day;
  offline: boolean;
  /** The link is not switched on, and asking again will not help. */
  refusal?: ApiError;
}

/**
 * Follows a public link. The server sends each update down a stream, which costs it far less than a request, and a
 * hall has thousands of these pages. Where a network holds streams back, the fetch before each connection is a poll.
 */
export function useDay(slug: string): Following {
  const [following, setFollowing] = useState<Following>({ offline: false });
  useEffect(() => {
    let have: string | undefined;
    let seating: Schema<"PublicSeating"> | undefined;

    function show(update: Schema<"PublicUpdate">): void {
      seating = update.seating ?? seating;
      have = update.version;
      setFollowing({ data: seating && dayOf(seating, update.scores), offline: false });
    }

    return follow(anonymous, {
      async route() {
        show(await anonymous.get("/public/{slug}/update", { path: { slug }, query: { have }, timeoutMs: 30_000 }));
        return `/public/${encodeURIComponent(slug)}/update/events?have=${have}`;
      },
      heldBackMs: 3_000,
      onEvent: show,
      onConnection: (connected) => connected || setFollowing((before) => ({ ...before, offline: true })),
      onRefused: (refusal) => setFollowing({ offline: false, refusal }),
    });
  }, [slug]);
  return following;
}
