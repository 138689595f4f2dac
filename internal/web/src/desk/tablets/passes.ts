import { api } from "../../shared/api/session";
import { upTo } from "../../shared/lists";
import type { Day, Pass } from "../day/day";

export function passesOfTable({ passes }: Day, table: number): Pass[] {
  return passes.filter(({ tables }) => tables.length === 1 && tables[0] === table);
}

export function createPass({ path }: Day, tables: number[]): Promise<Pass> {
  return api.post("/tournaments/{id}/passes", { path, body: { tables } });
}

export async function revoke(passes: Pass[]): Promise<void> {
  for (const { id } of passes) await api.delete("/passes/{id}", { path: { id } });
}

/** Gives tablets to the lowest paper tables, or takes them from the highest, until so many tables have one. */
export async function setTabletCount(day: Day, wanted: number): Promise<void> {
  const paper = upTo(wanted).filter((table) => !day.tablets.has(table));
  for (const table of paper.slice(0, Math.max(0, wanted - day.tablets.size))) await createPass(day, [table]);
  const spare = [...day.tablets.keys()].sort((a, b) => a - b).slice(wanted);
  await revoke(spare.flatMap((table) => passesOfTable(day, table)));
}

/** "7KQ4 M2XD", which is easier to read out. */
export function spaced(code: string): string {
  return code.replace(/(.{4})(?=.)/g, "$1 ");
}
