import { useRef } from "preact/hooks";
import { type Load, useLoad } from "./load";

interface Page<T> {
  items: T[];
  next_cursor?: string;
}

/** Loads a list that has no bound. While the server has more of it, `more` adds a page. */
export function usePages<T>(fetch: (cursor?: string) => Promise<Page<T>>): Load<Page<T>> & { more?(): Promise<void> } {
  const loaded = useRef<Page<T>>({ items: [] });
  async function addPage() {
    const page = await fetch(loaded.current.next_cursor);
    loaded.current = { ...page, items: [...loaded.current.items, ...page.items] };
    return loaded.current;
  }
  const load = useLoad(async () => (loaded.current.items.length > 0 ? loaded.current : addPage()));
  return { ...load, more: load.data?.next_cursor ? () => addPage().then(load.reload) : undefined };
}
