import type { Schema } from "../api/types";
import { childCount, points } from "../words";

export type SchoolAward = Schema<"SchoolAward">;
export type SchoolRule = Schema<"SchoolAwardRule">;

/** A place that has a school award, and the schools that share it. */
export interface SchoolPrize {
  place: number;
  schools: SchoolAward[];
}

/** The school awards in the order that they are given: first place comes last. */
export function schoolPrizes({ schools }: Pick<Schema<"Standings">, "schools">): SchoolPrize[] {
  const places = new Set(schools.flatMap(({ award, place }) => (award && place ? place : [])));
  return [...places].reverse().map((place) => ({ place, schools: schools.filter((one) => one.place === place) }));
}

/** "Schools are ranked by …" */
export function schoolRuleWords({ by, children = 1 }: SchoolRule): string {
  if (by === "best") return children === 1 ? "their best child's total" : `their best ${children} totals, added up`;
  return `their children's average${children > 1 ? `, if at least ${childCount(children)} played` : ""}`;
}

/** "281 points", or "an average of 93.5 points". */
export function schoolScore({ by }: SchoolRule, { score }: SchoolAward): string {
  return by === "mean" ? `an average of ${points(score)}` : points(score);
}
