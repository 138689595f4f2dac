import { keepPreviousData, type QueryKey, useQuery } from "@tanstack/preact-query";
import type { ComponentChildren } from "preact";
import { ApiError, explain } from "../api/client";
import { Button } from "../ui/Button";
import { Loading, Notice } from "../ui/Notice";
import { cache, refresh } from "./cache";

export interface Load<T> {
  /** The latest answer. It stays while a newer one is fetched, or if that fails. */
  data?: T;
  error?: unknown;
  reload(): Promise<void>;
}

interface Options {
  /** While a new key's answer is awaited, the last key's stays, and `fresh` is false. */
  keepLast?: boolean;
  /** Fetches again on coming back to the tab. */
  onReturn?: boolean;
  /** Tries again after any failure, for a screen where nobody can press "Try again". */
  unattended?: boolean;
  /** Fetches again this often, while the tab is in view. */
  everyMs?: number;
}

const retryMs = 2_000;

/**
 * Fetches now, whenever the key changes, and on a `refresh` of any beginning of the key. A refresh that cannot reach
 * the server is tried again, since the old answer stays in view and would pass for the new.
 */
export function useLoad<T>(
  key: QueryKey,
  fetch: () => Promise<T>,
  options: Options = {},
): Load<T> & { fresh: boolean } {
  const query = useQuery(
    {
      queryKey: key,
      queryFn: () => fetch(),
      placeholderData: options.keepLast ? keepPreviousData : undefined,
      refetchOnWindowFocus: options.onReturn ?? false,
      refetchInterval: ({ state: { data, error } }) => {
        const behind = data !== undefined && error instanceof ApiError && error.temporary;
        return behind || (error && options.unattended) ? retryMs : (options.everyMs ?? false);
      },
    },
    cache,
  );
  const fresh = !query.isPending && !query.isPlaceholderData;
  return { data: query.data, error: query.error ?? undefined, fresh, reload: () => refresh(key) };
}

/** Says why something could not be fetched, with a way to try again. */
export function LoadFailure({ load: { error, reload } }: { load: Omit<Load<unknown>, "data"> }) {
  if (!error) return null;
  return (
    <Notice tone="bad">
      <div class="spread">
        <p>{explain(error)}</p>
        <Button size="small" onClick={reload}>
          Try again
        </Button>
      </div>
    </Notice>
  );
}

/** Shows a wait, or why it failed. */
export function Waiting({ load, children }: { load: Omit<Load<unknown>, "data">; children: string }) {
  return load.error ? <LoadFailure load={load} /> : <Loading>{children}</Loading>;
}

/** Shows a wait, a failure, or the answer. */
export function Loaded<T>({
  load,
  wait,
  children,
}: {
  load: Load<T>;
  wait: string;
  children(data: T): ComponentChildren;
}) {
  if (load.data !== undefined) return <>{children(load.data)}</>;
  return <Waiting load={load}>{wait}</Waiting>;
}
