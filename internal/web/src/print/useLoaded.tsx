import { useEffect, useState } from "preact/hooks";
import { ApiError, explain } from "../shared/api/client";
import { Lobby, Refused } from "../shared/organizer/Gate";
import { Button } from "../shared/ui/Button";
import { Empty, Loading } from "../shared/ui/Notice";
import { type Day, loadDay, type Need } from "./day";

export interface Loaded {
  day?: Day;
  error?: unknown;
  reload(): void;
}

/** Reads the tournament, and again on coming back to the tab, since the desk may have changed it meanwhile. */
export function useLoaded(id: string, needs: readonly Need[]): Loaded {
  const [attempt, setAttempt] = useState(0);
  const [result, setResult] = useState<Omit<Loaded, "reload">>({});
  const reload = () => setAttempt((n) => n + 1);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new attempt asks again
  useEffect(() => {
    let wanted = true;
    loadDay(id, needs).then(
      (day) => wanted && setResult({ day }),
      (error: unknown) => wanted && setResult({ error }),
    );
    const onReturn = () => document.hidden || setAttempt((n) => n + 1);
    document.addEventListener("visibilitychange", onReturn);
    return () => {
      wanted = false;
      document.removeEventListener("visibilitychange", onReturn);
    };
  }, [id, needs, attempt]);

  return { ...result, reload };
}

/** Stands in for a page until its tournament has come. */
export function NotLoaded({ loaded: { error, reload } }: { loaded: Loaded }) {
  if (error instanceof ApiError && !error.temporary) return <Refused error={error} />;
  return (
    <Lobby>
      {error ? (
        <Empty icon="offline" title="The pages could not be fetched">
          <p>{explain(error)}</p>
          <Button kind="primary" onClick={reload}>
            Try again
          </Button>
        </Empty>
      ) : (
        <Loading>Getting the pages ready…</Loading>
      )}
    </Lobby>
  );
}
