import type { Api } from "../api/client";
import type { Schema } from "../api/types";

export type Child = Schema<"KnownChild">;

/** Every child that the caller knows, by name. */
export async function knownChildren(api: Api): Promise<Child[]> {
  const children: Child[] = [];
  let cursor: string | undefined;
  do {
    const page = await api.get("/children", { query: { cursor, limit: 1000 } });
    children.push(...page.items);
    cursor = page.next_cursor;
  } while (cursor);
  return children.sort((a, b) => a.name.localeCompare(b.name));
}

const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").trim().toLowerCase();

export function matching(children: Child[], typed: string): Child[] {
  return children.filter((child) => folded(child.name).includes(folded(typed)));
}
