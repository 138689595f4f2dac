import { useLayoutEffect, useState } from "preact/hooks";

type Changes = Record<string, string | number | undefined>;

export function readFragment(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

/** A link to this page with some of the fragment's values changed. An empty one is left out. */
export function fragmentWith(changes: Changes): string {
  const values = readFragment();
  for (const [name, value] of Object.entries(changes)) {
    if (value) values.set(name, String(value));
    else values.delete(name);
  }
  return `#${values}`;
}

/** Changes the fragment, and leaves nothing for the Back button. */
export function replaceFragment(changes: Changes): void {
  history.replaceState(null, "", fragmentWith(changes));
  dispatchEvent(new Event("hashchange"));
}

/** The values after the #, which a reload or a bookmark keeps. */
export function useFragment(): URLSearchParams {
  const [values, setValues] = useState(readFragment);
  useLayoutEffect(() => {
    const update = () => setValues(readFragment());
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  return values;
}
