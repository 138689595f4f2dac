import { ApiError } from "../shared/api/client";
import { type Load, LoadFailure } from "../shared/data/load";
import { Lobby, Refused } from "../shared/organizer/Gate";
import { Loading } from "../shared/ui/Notice";

/** Stands in for a page until its tournament has come. */
export function NotLoaded({ load }: { load: Load<unknown> }) {
  if (load.error instanceof ApiError && !load.error.temporary) return <Refused error={load.error} />;
  return <Lobby>{load.error ? <LoadFailure load={load} /> : <Loading>Getting the pages ready…</Loading>}</Lobby>;
}
