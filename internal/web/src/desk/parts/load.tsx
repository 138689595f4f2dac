import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ApiError, explain } from "../../shared/api/client";
import { Button } from "../../shared/ui/Button";
import { Loading, Notice } from "../../shared/ui/Notice";

export interface Load<T> {
  /** The latest answer. It stays while a newer one is fetched, or if that fails. */
  data?: T;
  error?: unknown;
  /** Resolves once an answer that was asked for after this call has come, or failed to. */
  reload(): Promise<void>;
}

/** Runs work one at a time. Calls that come during a run share the one run that follows it. */
function coalesced(work: () => Promise<void>): () => Promise<void> {
  let running = Promise.resolve();
  let waiting: Promise<void> | undefined;
  return () => {
    if (!waiting) {
      waiting = running.then(() => {
        waiting = undefined;
        return work();
      });
      running = waiting;
    }
    return waiting;
  };
}

/** Fetches now, and again whenever the stamp changes. To fetch another thing, give the component another key. */
export function useLoad<T>(fetch: () => Promise<T>, stamp?: unknown): Load<T> {
  const [state, setState] = useState<Omit<Load<T>, "reload">>({});
  const latest = useRef(fetch);
  latest.current = fetch;
  const [reload] = useState(() =>
    coalesced(() =>
      latest.current().then(
        (data) => setState({ data }),
        (error: unknown) => setState(({ data }) => ({ data, error })),
      ),
    ),
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: the stamp is there only to fetch again
  useLayoutEffect(() => void reload(), [reload, stamp]);
  return { ...state, reload };
}

export function isMissing(error: unknown): boolean {
  return error instanceof ApiError && error.status === 404;
}

/** Shows a wait, a failure with a way to try again, or the answer. */
export function Loaded<T>(props: { load: Load<T>; wait: string; children(data: T): ComponentChildren }) {
  const { data, error, reload } = props.load;
  if (data !== undefined) return <>{props.children(data)}</>;
  if (!error) return <Loading>{props.wait}</Loading>;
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
