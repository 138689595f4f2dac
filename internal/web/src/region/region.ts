import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { useLoad } from "../desk/parts/load";
import { api } from "../desk/session";
import { watch } from "../shared/api/events";
import type { Schema } from "../shared/api/types";
import type { Qualifier, SchoolResults } from "./parts/labels";

export type School = Schema<"LinkedSchool">;
export type Reseating = Pick<Schema<"Enrolled">, "moved" | "new_game_ids" | "voided_game_ids">;

async function fetchRegion(id: string) {
  const path = { id };
  const [tournament, { items: schools }, overview] = await Promise.all([
    api.get("/tournaments/{id}", { path }),
    api.get("/tournaments/{id}/schools", { path }),
    api.get("/tournaments/{id}/school-results", { path }),
  ]);
  const children: Qualifier[] = overview.items.flatMap(({ results }) => results);
  const reported = new Map<string, SchoolResults>(overview.items.map((school) => [school.id, school]));
  return { path, tournament, schools, overview, children, reported };
}

/** A regional as it now stands, for every part of the page. */
export interface Region extends Awaited<ReturnType<typeof fetchRegion>> {
  /** Changes with every hint from the server, even one that is only about play. */
  stamp: number;
  /** Resolves with a request's reply once the page shows what it did. */
  change<Reply>(request: Promise<Reply>): Promise<Reply>;
  /** Tells what was done at the top of the page, with anyone whom it moved. */
  announce(words: string, reseating: Reseating): void;
}

export const RegionContext = createContext<Region | undefined>(undefined);

export function useRegion(): Region {
  const region = useContext(RegionContext);
  if (!region) throw new Error("This part belongs inside a regional's page.");
  return region;
}

/** Fetches a regional, and fetches it again as it changes. */
export function useRegionLoad(id: string) {
  const load = useLoad(() => fetchRegion(id));
  const [connected, setConnected] = useState(true);
  const [stamp, setStamp] = useState(0);
  const { reload } = load;
  useEffect(
    () =>
      watch(api, `/tournaments/${encodeURIComponent(id)}/events`, {
        onChange(gameIds) {
          setStamp((before) => before + 1);
          if (!gameIds) void reload();
        },
        onConnection: setConnected,
        onRefused: reload,
      }),
    [id, reload],
  );
  return { ...load, connected, stamp };
}

export function href(tournament: string, page: string, school?: string): string {
  return `#${new URLSearchParams({ tournament, page, ...(school && { school }) })}`;
}

export function deskHref(tournament: string, page?: string): string {
  return `/desk#${new URLSearchParams({ tournament, ...(page && { page }) })}`;
}
