import type { Schema } from "../api/types";

export type Standing = Schema<"Standing">;

/** A place that has a ribbon, and all who share it. */
export interface Award {
  place: number;
  children: Standing[];
}

/** The place whose ribbon this child won, if any. A participant's ribbon has none. */
export function prizePlace(row: Pick<Standing, "place" | "ribbon">): number | undefined {
  return row.ribbon && row.ribbon !== "participant" ? (row.place ?? undefined) : undefined;
}

/** A division's prizes in the order that they are given: first place comes last. */
export function awards(rows: readonly Standing[]): Award[] {
  const places = [...new Set(rows.flatMap((row) => prizePlace(row) ?? []))].sort((a, b) => b - a);
  return places.map((place) => ({ place, children: rows.filter((row) => prizePlace(row) === place) }));
}

export function participants(rows: readonly Standing[]): Standing[] {
  return rows.filter((row) => row.ribbon === "participant");
}

/** The child should have a table. */
export function isExpected(row: Pick<Standing, "status">): boolean {
  return row.status === "registered" || row.status === "checked_in";
}

/** The divisions without the children who never came, and without those that this leaves empty. */
export function attended({ divisions }: Schema<"Standings">): Schema<"DivisionStandings">[] {
  const came = (row: Standing) => isExpected(row) || row.place !== null || row.ribbon !== null || row.total > 0;
  return divisions
    .map((division) => ({ ...division, rows: division.rows.filter(came) }))
    .filter((division) => division.rows.length > 0);
}
