import { clientFor, organizerKey } from "../practice/kit/session";

export const { api, key: tokenKey } = clientFor(organizerKey);
