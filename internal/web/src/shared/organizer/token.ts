import { createApi } from "../api/client";
import { readFragment, replaceFragment } from "../results/fragment";

const key = "contig.desk.token";

/** A token that storage would not take. */
let unstored: string | undefined;

export function token(): string | undefined {
  try {
    return unstored ?? localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a token that came in the link, and takes it out of the address bar before a whole room can read it. */
export function takeTokenFromLink(): void {
  const given = readFragment().get("token");
  if (!given) return;
  try {
    localStorage.setItem(key, given);
  } catch {
    unstored = given;
  }
  replaceFragment({ token: undefined });
}

/** Calls the API as the organizer who signed in at the desk. */
export const api = createApi(token);
