import { useEffect, useState } from "preact/hooks";

export function at(place: Record<string, string>): string {
  return `#${new URLSearchParams(place)}`;
}

/** The page's fragment, as it changes. */
export function usePlace(): URLSearchParams {
  const [, setHash] = useState(location.hash);
  useEffect(() => {
    const moved = () => {
      setHash(location.hash);
      scrollTo(0, 0);
    };
    moved();
    addEventListener("hashchange", moved);
    return () => removeEventListener("hashchange", moved);
  }, []);
  return new URLSearchParams(location.hash.slice(1));
}
