import { useCallback, useEffect, useState } from "preact/hooks";
import { explain } from "../shared/api/client";
import { Button } from "../shared/ui/Button";
import { Loading, Notice } from "../shared/ui/Notice";

interface Loaded<T> {
  value?: T;
  error?: string;
  reload(): void;
}

/** Fetches once, and again on reload. The function must be the same one from render to render. */
export function useLoad<T>(fetch: () => Promise<T>): Loaded<T> {
  const [state, setState] = useState<{ from?: typeof fetch; value?: T; error?: string }>({});
  const [wanted, setWanted] = useState({});
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new `wanted` is the request to fetch again
  useEffect(() => {
    let current = true;
    fetch().then(
      (value) => current && setState({ from: fetch, value }),
      (error) => current && setState({ from: fetch, error: explain(error) }),
    );
    return () => {
      current = false;
    };
  }, [fetch, wanted]);
  const reload = useCallback(() => setWanted({}), []);
  return state.from === fetch ? { value: state.value, error: state.error, reload } : { reload };
}

/** Stands in for what has not loaded. */
export function Waiting({ on, children }: { on: Loaded<unknown>; children: string }) {
  if (!on.error) return <Loading>{children}</Loading>;
  return <Failure message={on.error} onRetry={on.reload} />;
}

export function Failure({ message, onRetry }: { message: string; onRetry(): void }) {
  return (
    <div class="stack failure">
      <Notice tone="bad">{message}</Notice>
      <Button kind="primary" icon="reroll" onClick={onRetry}>
        Try again
      </Button>
    </div>
  );
}

/** Runs a button's request, and keeps whether it is under way and why it failed. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>();
  async function run(action: () => Promise<void>) {
    setBusy(true);
    setError(undefined);
    await action().catch(setError);
    setBusy(false);
  }
  return { busy, error, run, notice: error !== undefined && <Notice tone="bad">{explain(error)}</Notice> };
}
