// Where a screen is lives after the # of its address, so that Back, a reload and a bookmark all work.

import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";

type Values = Record<string, string | number | null | undefined>;

export function readFragment(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

/** A link to a place in this screen. An empty value is left out. */
export function href(values: Values): string {
  return `#${new URLSearchParams(Object.entries(values).flatMap(([name, value]) => (value ? [[name, `${value}`]] : [])))}`;
}

export function go(values: Values): void {
  location.hash = href(values);
}

/** A link to this place with some of its values changed. */
export function fragmentWith(changes: Values): string {
  return href({ ...Object.fromEntries(readFragment()), ...changes });
}

/** Changes some of the values, and leaves nothing for the Back button. */
export function replaceFragment(changes: Values): void {
  history.replaceState(null, "", location.pathname + location.search + fragmentWith(changes).replace(/^#$/, ""));
  dispatchEvent(new Event("hashchange"));
}

/** The values after the #, as they change. */
export function useFragment(): URLSearchParams {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = () => setHash(location.hash);
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return useMemo(() => new URLSearchParams(hash.slice(1)), [hash]);
}

/** useFragment for a screen whose every place is a page of its own, which starts at its top. */
export function usePage(): URLSearchParams {
  const fragment = useFragment();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new fragment is a new page
  useEffect(() => void scrollTo(0, 0), [fragment]);
  return fragment;
}
