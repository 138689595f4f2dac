import { clientFor, organizerKey } from "../shared/practice/session";

export const { api, key: tokenKey } = clientFor(organizerKey);
