import type { components } from "./schema.gen";

/** Any type of api/openapi.yaml by its name, as in Schema<"Standings">. */
export type Schema<Name extends keyof components["schemas"]> = components["schemas"][Name];

export type Challenge = Schema<"Challenge">;
export type Game = Schema<"Game">;
export type Mark = Schema<"Mark">;
export type Problem = Schema<"Problem">;
export type Rules = Schema<"Rules">;
export type Seat = Schema<"Seat">;
export type Turn = Schema<"Turn">;
