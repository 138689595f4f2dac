import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import type { Qualifier, SchoolResults } from "../../shared/schools/labels";
import type { Day } from "../day/day";

export type School = Schema<"LinkedSchool">;

export async function fetchSchools(path: Day["path"]) {
  const [{ items: schools }, overview, notice] = await Promise.all([
    api.get("/tournaments/{id}/schools", { path }),
    api.get("/tournaments/{id}/school-results", { path }),
    api.get("/tournaments/{id}/notice", { path }),
  ]);
  const children: Qualifier[] = overview.items.flatMap(({ results }) => results);
  const reported = new Map<string, SchoolResults>(overview.items.map((school) => [school.id, school]));
  return { schools, overview, notice, children, reported };
}

/** A tournament with its schools and their results, as every step of the regional sees it. */
export interface Region extends Day, Awaited<ReturnType<typeof fetchSchools>> {
  /** Tells what was done, at the top of the page. */
  announce(words: string): void;
}

export const RegionContext = createContext<Region | undefined>(undefined);

export function useRegion(): Region {
  const region = useContext(RegionContext);
  if (!region) throw new Error("This part belongs inside a regional's page.");
  return region;
}
