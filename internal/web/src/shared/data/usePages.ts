import { type QueryKey, useInfiniteQuery } from "@tanstack/preact-query";
import { cache, refresh } from "./cache";
import type { Load } from "./load";

interface Page<T> {
  items: T[];
  next_cursor?: string;
}

/** Loads a list that has no bound. While the server has more of it, `more` adds a page. */
export function usePages<T>(
  key: QueryKey,
  fetch: (cursor?: string) => Promise<Page<T>>,
): Load<{ items: T[] }> & { more?(): Promise<unknown> } {
  const query = useInfiniteQuery(
    {
      queryKey: key,
      queryFn: ({ pageParam }) => fetch(pageParam || undefined),
      initialPageParam: "",
      getNextPageParam: (page) => page.next_cursor || undefined,
    },
    cache,
  );
  return {
    data: query.data && { items: query.data.pages.flatMap((page) => page.items) },
    error: query.error ?? undefined,
    reload: () => refresh(key),
    more: query.hasNextPage ? () => query.fetchNextPage({ throwOnError: true }) : undefined,
  };
}
