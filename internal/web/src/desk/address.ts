// What the desk takes from an address before it shows the place that the address names.

import { useLayoutEffect, useState } from "preact/hooks";
import { readFragment, replaceFragment } from "../shared/fragment";
import { isRegional } from "./region/steps";

/** Turns the addresses that a release gave out into today's. */
export function followOldAddresses(): void {
  if (location.pathname === "/region") {
    history.replaceState(null, "", `/desk${location.hash}`);
    const { tournament, page } = Object.fromEntries(readFragment());
    if (tournament && !isRegional(page)) replaceFragment({ page: "regional" });
  }
  if (location.pathname === "/coach") {
    history.replaceState(null, "", `/desk${location.hash}`);
    replaceFragment({ page: "practice" });
  }
  const followPractice = () => {
    const game = readFragment().get("practice");
    if (game) replaceFragment({ practice: null, replay: game });
  };
  followPractice();
  addEventListener("hashchange", followPractice);
}

/** The codes that a link can bring: to make the first account, to accept an invitation, or to type in paper sheets. */
interface Secrets {
  setup?: string;
  invite?: string;
  code?: string;
}

function takeSecrets(): Secrets {
  const { setup, invite, code, page } = Object.fromEntries(readFragment());
  if (setup || invite || code) replaceFragment({ setup: null, invite: null, code: null, page: code ? "typing" : page });
  return { setup, invite, code };
}

/** A link's codes, which leave the address bar at once, and a function that forgets them once they are used. */
export function useSecrets(): [Secrets, () => void] {
  const [secrets, setSecrets] = useState(takeSecrets);
  useLayoutEffect(() => {
    const follow = () => setSecrets(takeSecrets());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return [secrets, () => setSecrets({})];
}
