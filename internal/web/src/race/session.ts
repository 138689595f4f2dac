import { createApi } from "../shared/api/client";
import { recall } from "./storage";

const organizerKey = "contig.desk.token";
const practiceKey = "contig.practice.token";
const refused = new Set<string>();

function usable(key: string): string | undefined {
  const token = recall(key);
  return token && !refused.has(token) ? token : undefined;
}

function token(): string | undefined {
  return usable(practiceKey) ?? usable(organizerKey);
}

export type Visitor = "organizer" | "child" | "stranger";

/** This screen has no sign-in of its own: it borrows the practice link's, so that a child never has more, or else the desk's. */
export function visitor(): Visitor {
  if (usable(practiceKey)) return "child";
  return usable(organizerKey) ? "organizer" : "stranger";
}

/** The event on window that says that visitor() has changed. */
export const signedOut = "contig-signed-out";

export const api = createApi(token, () => {
  refused.add(token() ?? "");
  dispatchEvent(new Event(signedOut));
});
