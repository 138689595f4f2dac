import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { dayKey, useLiveDay } from "../desk/day/useDayLoad";
import { api } from "../shared/api/session";
import type { Schema } from "../shared/api/types";
import { refresh } from "../shared/data/cache";
import { useLoad } from "../shared/data/load";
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
  const load = useLoad([...dayKey(id, "roster"), "regional"], () => fetchRegion(id));
  return { ...load, reload: () => refresh(dayKey(id)), connected: useLiveDay(api, id) };
}

export function href(tournament: string, page: string, school?: string): string {
  return `#${new URLSearchParams({ tournament, page, ...(school && { school }) })}`;
}

export function deskHref(tournament: string, page?: string): string {
  return `/desk#${new URLSearchParams({ tournament, ...(page && { page }) })}`;
}
