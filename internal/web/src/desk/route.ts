import { href } from "../shared/fragment";
// Where the desk is lives in the address's fragment, so that Back, a reload and a bookmark all work.

import { useLayoutEffect, useState } from "preact/hooks";
import { organizer } from "../shared/api/session";

export type Place = {
  tournament?: string;
  page?: string;
  practice?: string;
};

/** The secrets that a link can bring. Each leaves the address bar at once. */
export interface Secrets {
  setup?: string;
  invite?: string;
  code?: string;
}

function readAddress(): Place & Secrets {
  const { token, setup, invite, code, tournament, page, practice } = Object.fromEntries(
    new URLSearchParams(location.hash.slice(1)),
  );
  const place = { tournament, page: code ? "typing" : page, practice };
  if (token || setup || invite || code) {
    history.replaceState(null, "", location.pathname + href(place).replace(/^#$/, ""));
  }
  if (token) organizer.set(token);
  return { ...place, setup, invite, code };
}

/** The present place, and a function that forgets its secret once that is used. */
export function useRoute(): [Place & Secrets, () => void] {
  const [route, setRoute] = useState(readAddress);
  useLayoutEffect(() => {
    const follow = () => setRoute(readAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return [route, () => setRoute(readAddress())];
}
