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
  return usable(organizerKey) ?? usable(practiceKey);
}

export type Visitor = "organizer" | "child" | "stranger";

/** This screen has no sign-in of its own: it borrows the desk's, or else the practice link's. */
export function visitor(): Visitor {
  if (usable(organizerKey)) return "organizer";
  return usable(practiceKey) ? "child" : "stranger";
}

/** The event on window that says that visitor() has changed. */
export const signedOut = "contig-signed-out";

export const api = createApi(token, () => {
  refused.add(token() ?? "");
  dispatchEvent(new Event(signedOut));
});
