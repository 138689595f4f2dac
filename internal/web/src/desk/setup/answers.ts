import { upTo } from "../../shared/lists";
import type { Day } from "../day/day";
import { type Scoring, scoringOf } from "../tablets/passes";

export function isSetUp({ tournament }: Day): boolean {
  return tournament.stand_ins !== null || tournament.rounds_seated > 0 || !tournament.automatic_divisions;
}

/**
 * How each table would score with so many tablets and adults. Tablets go to the lowest paper tables, or are taken from
 * the highest. Adults hold the first of them, and children share the rest. With no number of adults, a table that has
 * a tablet stays as it is, and a new tablet gets an adult.
 */
export function suggestScoring(day: Day, tables: number, tablets: number, adults?: number): Map<number, Scoring> {
  const all = [...new Set([...upTo(tables), ...day.tablets.keys()])].sort((a, b) => a - b);
  const have = all.filter((table) => scoringOf(day, table) !== "paper");
  const withTablet = [...have, ...all.filter((table) => scoringOf(day, table) === "paper")].slice(0, tablets);
  const scoring = new Map<number, Scoring>(all.map((table) => [table, "paper"]));
  for (const [i, table] of withTablet.entries()) {
    const byAdult = adults === undefined ? scoringOf(day, table) !== "children" : i < adults;
    scoring.set(table, byAdult ? "adult" : "children");
  }
  return scoring;
}
