import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import type { Day, Pass } from "../day/day";

export function passesOfTable({ passes }: Pick<Day, "passes">, table: number): Pass[] {
  return passes.filter(({ tables }) => tables.length === 1 && tables[0] === table);
}

export function createPass({ path }: Day, tables: number[], kind?: Schema<"NewPass">): Promise<Pass> {
  return api.post("/tournaments/{id}/passes", { path, body: { ...kind, tables } });
}

export async function revoke(passes: Pass[]): Promise<void> {
  for (const { id } of passes) await api.delete("/passes/{id}", { path: { id } });
}

/** How a table is scored: on a tablet, by an adult or by the children, or with no pass at all. */
export type Scoring = Pass["scored_by"] | "paper";

export function scoringOf(day: Day, table: number): Scoring {
  return passesOfTable(day, table)[0]?.scored_by ?? "paper";
}

/** Makes, changes or ends the tables' passes. A table that keeps a tablet keeps its code. */
export async function setScoring(day: Day, wanted: ReadonlyMap<number, Scoring>): Promise<void> {
  // An earlier try that broke off half-way, or another organizer, may have made some already.
  const { items } = await api.get("/tournaments/{id}/passes", { path: day.path });
  for (const [table, scored_by] of wanted) {
    const own = passesOfTable({ passes: items }, table);
    if (scored_by === "paper") await revoke(own);
    else if (own.length === 0) await createPass(day, [table], { scored_by });
    else for (const { id } of own) await api.patch("/passes/{id}", { path: { id }, body: { scored_by } });
  }
}

/** "7KQ4 M2XD", which is easier to read out. */
export function spaced(code: string): string {
  return code.replace(/(.{4})(?=.)/g, "$1 ");
}
