import type { Api } from "../api/client";
import type { Schema } from "../api/types";
import { byName } from "../lists";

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
  return children.sort(byName);
}

/** The known children whom a typed name may mean, likeliest first. */
export async function childrenCalled(api: Api, name: string): Promise<Schema<"MatchedChild">[]> {
  return (await api.post("/children/match", { body: { name } })).items;
}
