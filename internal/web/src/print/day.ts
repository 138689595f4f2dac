import { api } from "../shared/api/session";
import type { Game, Rules, Schema } from "../shared/api/types";
import { type Load, useLoad } from "../shared/data/load";
import { upTo } from "../shared/lists";
import { listed, numbered, withNumbers } from "../shared/words";

export type Tournament = Schema<"Tournament">;

/** The parts of a Day that cost a request, and that only some printables use. */
export type Need = "rounds" | "players" | "standings" | "sheets" | "passes";

/** What is printed from. A part that was not asked for is empty. */
export interface Day {
  tournament: Tournament;
  rounds: Schema<"Round">[];
  players: Schema<"Player">[];
  standings: Schema<"Standings">;
  sheets: Schema<"Sheet">[];
  passes: Schema<"Pass">[];
}

export const orders = ["name", "school", "room", "division"] as const;
/** What children are sorted by, before their names. */
export type Order = (typeof orders)[number];

/** What the link narrows a printable to. */
export interface Choice {
  round?: number;
  gameIds?: string[];
  order: Order;
  /** The printable's own option is ticked. */
  option: boolean;
}

const noStandings = {
  final: false,
  provisional: true,
  note: "",
  open_games: [],
  open_conflicts: 0,
  divisions: [],
  schools: [],
};

async function loadDay(id: string, needs: readonly Need[]): Promise<Day> {
  const path = { id };
  const tournament = await api.get("/tournaments/{id}", { path });
  const numbers = upTo(needs.includes("rounds") ? tournament.rounds_seated : 0);
  const rounds = await Promise.all(
    numbers.map((number) => api.get("/tournaments/{id}/rounds/{number}", { path: { id, number } })),
  );
  // These follow the rounds, so every game and child in a round is in them too.
  const [players, standings, sheets, passes] = await Promise.all([
    needs.includes("players") ? api.get("/tournaments/{id}/players", { path }) : { items: [] },
    needs.includes("standings") ? api.get("/tournaments/{id}/standings", { path }) : noStandings,
    needs.includes("sheets") ? api.get("/tournaments/{id}/sheets", { path }) : { items: [] },
    needs.includes("passes") ? api.get("/tournaments/{id}/passes", { path }) : { items: [] },
  ]);
  return {
    tournament,
    rounds: rounds.map((round) => ({ ...round, games: round.games.map(withNumbers) })),
    players: players.items.map((player) => numbered(player)),
    standings,
    sheets: sheets.items.map((sheet) => withNumbers(sheet)),
    passes: passes.items,
  };
}

/** Reads the tournament, and again on coming back to the tab, since the desk may have changed it meanwhile. */
export function useDay(id: string, needs: readonly Need[]): Load<Day> {
  const load = useLoad(["print", id, needs], () => loadDay(id, needs), { onReturn: true });
  // Pages that may be out of date must not be printed.
  return load.error ? { ...load, data: undefined } : load;
}

export function readChoice(fragment: URLSearchParams, option: string | undefined): Choice {
  const gameIds = fragment.get("games")?.split(",").filter(Boolean);
  return {
    round: Number(fragment.get("round")) || undefined,
    gameIds: gameIds?.length ? gameIds : undefined,
    order: orders.find((order) => order === fragment.get("sort")) ?? "name",
    option: option !== undefined && fragment.has(option),
  };
}

export function chosenRounds({ rounds }: Day, { round }: Choice): Schema<"Round">[] {
  return rounds.filter(({ number }) => round === undefined || number === round);
}

/** By round, then by table. */
export function chosenGames(day: Day, choice: Choice): Game[] {
  const games = chosenRounds(day, choice).flatMap((round) => round.games);
  return games.filter((game) => choice.gameIds?.includes(game.id) ?? true);
}

/** Gives the divisions of a game's children, for a heading. */
export function divisionsAt({ players }: Day): (game: Game) => string {
  const divisions = new Map(players.map(({ id, division }) => [id, division]));
  return ({ seats }) => listed([...new Set(seats.flatMap((seat) => divisions.get(seat.player_id ?? "") ?? []))]);
}

export interface RuleSet {
  rules: Rules;
  /** Who plays by it. Empty where everyone does. */
  divisions: string[];
}

/** The divisions' rule sets, taking as one those that agree on what matters to a page. */
export function ruleSets(tournament: Tournament, matters: (rules: Rules) => unknown): RuleSet[] {
  const sets = new Map<string, RuleSet>();
  for (const { name, rules } of tournament.divisions) {
    const key = JSON.stringify(matters(rules));
    sets.set(key, { rules, divisions: [...(sets.get(key)?.divisions ?? []), name] });
  }
  const found = [...sets.values()];
  return found.length > 1 ? found : [{ rules: found[0]?.rules ?? tournament.rules, divisions: [] }];
}
