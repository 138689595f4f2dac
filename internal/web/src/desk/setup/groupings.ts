// The ways to group a roster that set-up offers. The server draws each, to say what it would give.

import type { Schema } from "../../shared/api/types";
import { gradeName } from "../../shared/words";
import { isPlaying, type Player } from "../day/day";

type Division = Schema<"DivisionSettings">;

export interface Grouping {
  id: "present" | "each" | "bands" | "pools" | "together";
  title: string;
  about: string;
  /** Left out, the divisions stay as they are. Empty, they follow the roster. */
  divisions?: Division[];
}

/** A grade, or the age of children who gave no grade, with how many of them are playing. */
interface Level {
  grade?: number;
  age?: number;
  size: number;
}

/** A child of this age is usually in kindergarten. It only puts ages and grades in one order. */
const kindergartenAge = 5.5;

function levelsOf(players: Player[]): Level[] {
  const levels = new Map<number, Level>();
  for (const child of players) {
    if (child.grade === null && child.age === null) continue;
    const rank = child.grade ?? Number(child.age) - kindergartenAge;
    const level = levels.get(rank) ?? {
      ...(child.grade === null ? { age: Number(child.age) } : { grade: child.grade }),
      size: 0,
    };
    if (isPlaying(child)) level.size++;
    levels.set(rank, level);
  }
  return [...levels].sort(([a], [b]) => a - b).map(([, level]) => level);
}

const sizeOf = (band: Level[]) => band.reduce((sum, level) => sum + level.size, 0);

/** Splits levels into as many runs of at least `least` children as it can; then with the fewest odd, and the most even. */
function bandsOf(levels: Level[], least: number): Level[][] {
  const cost = (bands: Level[][]) =>
    bands.reduce((sum, band) => sum - 1e12 + (sizeOf(band) % 2) * 1e9 + sizeOf(band) ** 2, 0);
  const best: (Level[][] | undefined)[] = [[]];
  for (let end = 1; end <= levels.length; end++) {
    for (let start = 0; start < end; start++) {
      const [before, band, rival] = [best[start], levels.slice(start, end), best[end]];
      if (!before || sizeOf(band) < least) continue;
      if (!rival || cost([...before, band]) < cost(rival)) best[end] = [...before, band];
    }
  }
  return best[levels.length] ?? [levels];
}

function span(numbers: number[]): number[] {
  const [first] = numbers;
  if (first === undefined) return [];
  return Array.from({ length: Math.max(...numbers) - first + 1 }, (_, i) => first + i);
}

function spanName(one: (n: number) => string, many: string, numbers: number[]): string[] {
  const [first, last] = [numbers[0], numbers[numbers.length - 1]];
  if (first === undefined || last === undefined) return [];
  if (first === last) return [one(first)];
  return [first < 1 ? `${one(first)} to ${one(last)}` : `${many} ${first}–${last}`];
}

function divisionOf(band: Level[]): Division {
  const grades = span(band.flatMap(({ grade }) => grade ?? []));
  const ages = span(band.flatMap(({ age }) => age ?? []));
  const name = [...spanName(gradeName, "Grades", grades), ...spanName((age) => `Age ${age}`, "Ages", ages)].join(", ");
  return { name, grades, ages };
}

/** The groupings worth comparing, the suggested one first. */
export function groupingsFor(tournament: Schema<"Tournament">, players: Player[]): Grouping[] {
  const levels = levelsOf(players);
  const unit = levels.some(({ grade }) => grade !== undefined) ? "grade" : "age";
  // Every round needs a new partner.
  const bands = bandsOf(levels, tournament.round_count + 1);
  // Children whom only a division's name places would have nowhere to go in any other grouping.
  const byName = players.some(({ grade, age, erased }) => grade === null && age === null && !erased);
  const present: Grouping = { id: "present", title: "As they are now", about: "The divisions stay as they are." };
  if (byName || levels.length === 0) return [present];

  const each: Grouping = {
    id: "each",
    title: `Each ${unit} by itself`,
    about: `Children play and are ranked within their own ${unit}.`,
    divisions: [],
  };
  const banded: Grouping = {
    id: "bands",
    title: "Age bands",
    about: `Neighboring ${unit}s play together, and compete for the same ribbons.`,
    divisions: bands.map(divisionOf),
  };
  const pooled: Grouping = {
    id: "pools",
    title: bands.length > 1 ? "Pools" : "One pool",
    about: `Neighboring ${unit}s play together, but each ${unit} has its own ribbons.`,
    divisions: bands.flatMap((band) =>
      band.map((level) => ({ ...divisionOf([level]), pool: band.length > 1 ? divisionOf(band).name : "" })),
    ),
  };
  const together: Grouping = {
    id: "together",
    title: "Everyone together",
    about: "One division, with one set of ribbons.",
    divisions: [{ name: "Everyone" }],
  };

  let offered = [banded, pooled, each, together];
  if (levels.length === 1) offered = [each];
  else if (bands.length === levels.length) offered = [each, together];
  else if (bands.length === 1) offered = [together, pooled, each];
  return offered.some((grouping) => isPresent(grouping, tournament)) ? offered : [...offered, present];
}

export function isPresent({ divisions }: Grouping, tournament: Schema<"Tournament">): boolean {
  if (!divisions) return true;
  if (divisions.length === 0) return tournament.automatic_divisions;
  const outline = (list: Division[]) =>
    JSON.stringify(list.map(({ name, grades = [], ages = [], pool = "" }) => [name, grades, ages, pool]));
  return !tournament.automatic_divisions && outline(divisions) === outline(tournament.divisions);
}
