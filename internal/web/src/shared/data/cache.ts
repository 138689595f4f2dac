import { notifyManager, QueryClient, type QueryKey } from "@tanstack/preact-query";

/** Holds what the open pages have fetched, by key, and forgets it as soon as no page shows it. */
export const cache = new QueryClient({
  defaultOptions: {
    queries: {
      gcTime: 0,
      // A laptop with no internet counts as offline to its browser, though the server is on that same laptop.
      networkMode: "always",
      retry: false,
      refetchOnWindowFocus: false,
      structuralSharing: false,
    },
  },
});
cache.mount();
// A page then shows a reply before the code that awaited it goes on.
notifyManager.setScheduler(queueMicrotask);

/** Fetches again all whose keys begin so. It resolves once answers that were asked for after this call have come. */
export async function refresh(queryKey: QueryKey): Promise<void> {
  // A request that is already on its way may have been answered before the change.
  await cache.refetchQueries({ queryKey, fetchStatus: "fetching" }, { cancelRefetch: false });
  await cache.invalidateQueries({ queryKey }, { cancelRefetch: false });
}
