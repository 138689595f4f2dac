// Who is at a practice or race screen. A practice link comes first, so that children on an organizer's own tablet
// see only the link's games. Once a browser has had a link it never falls back to the organizer by itself, however
// the link ends: the organizer has to ask for that, from the desk.

import { createApi } from "../api/client";
import { organizer, Session, useToken } from "../api/session";
import { browserStore } from "../storage";

export const link = new Session("contig.practice.token");
const leftKey = "contig.practice.token.left";

/** True from the first use of a link in this browser until playAsOrganizer. */
export function keptForChildren(): boolean {
  return Boolean(link.token) || link.lapsed || browserStore.get(leftKey, false);
}

function session(): Session {
  return keptForChildren() ? link : organizer;
}

export const api = createApi(
  () => session().token,
  () => session().set(undefined, true),
);

export type Who = "child" | "organizer" | "nobody";

export function who(): Who {
  if (!session().token) return "nobody";
  return session() === link ? "child" : "organizer";
}

/** Follows both sessions. Use the token as the key of an Afresh, so that a new person starts with nothing. */
export function usePlayer(): { who: Who; token?: string } {
  useToken(link);
  useToken(organizer);
  return { who: who(), token: session().token };
}

export function leaveLink(): Promise<void> {
  browserStore.set(leftKey, true);
  return link.signOut();
}

export async function playAsOrganizer(): Promise<void> {
  browserStore.set(leftKey, undefined);
  if (link.token) await link.signOut();
  else link.set(undefined);
}
