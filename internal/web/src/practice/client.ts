import { clientFor, linkKey, organizerKey } from "../shared/practice/session";

/** A link comes first, so that children on an organizer's own tablet see only the link's games. */
export const { api, key: tokenKey, forget } = clientFor(linkKey, organizerKey);
