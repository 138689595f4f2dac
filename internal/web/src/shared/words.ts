import type { Schema } from "./api/types";

/** "1 point", "3 points". */
export function count(n: number, one: string, many = `${one}s`): string {
  return `${n} ${n === 1 ? one : many}`;
}

/** "Ada", "Ada and Ben", "Ada, Ben and Cy". */
export function listed(items: readonly (string | number)[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items[items.length - 1]}`;
}

/** Joins the class names that are present. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

export function points(total: number): string {
  return count(total, "point");
}

export function number(n: number): string {
  return n.toLocaleString("en-US");
}

export function childCount(n: number): string {
  return `${number(n)} ${n === 1 ? "child" : "children"}`;
}

/** Keeps a right-to-left name from reordering the sentence around it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

/** The server gives a number to a child whose whole name another on the roster shares. */
export interface Named {
  name: string;
  namesake?: number;
}

/** "Ada Lindqvist", or "Jo Garza #12" where there are two. */
export function wholeName({ name, namesake }: Named): string {
  return namesake ? `${name} #${namesake}` : name;
}

/** A game or a sheet whose seats' names include their numbers, for a screen that only shows them. */
export function withNumbers<Table extends { seats: Named[] }>(table: Table): Table {
  if (!table.seats.some(({ namesake }) => namesake)) return table;
  return { ...table, seats: table.seats.map(numbered) };
}

export function numbered<One extends Named>(one: One): One {
  return one.namesake ? { ...one, name: wholeName(one), namesake: undefined } : one;
}

/** "Ada, Ben and 12 more". */
export function some(items: readonly (string | number)[], most = 8): string {
  return listed(items.length > most ? [...items.slice(0, most - 1), `${number(items.length - most + 1)} more`] : items);
}

export function names(people: readonly Named[]): string {
  return some(people.map((one) => isolated(wholeName(one))));
}

export function gradeName(grade: number): string {
  return grade < 0 ? "Pre-K" : grade === 0 ? "Kindergarten" : `Grade ${grade}`;
}

export function levelOf({ grade, age }: { grade: number | null; age: number | null }): string {
  if (grade !== null) return gradeName(grade);
  return age === null ? "" : `Age ${age}`;
}

export function ordinal(n: number): string {
  const teen = n % 100 > 10 && n % 100 < 14;
  return `${n}${(!teen && ["th", "st", "nd", "rd"][n % 10]) || "th"}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function score(totals: readonly number[]): string {
  return totals.join("–");
}

export function moment(time: string): string {
  return new Date(time).toLocaleString(undefined, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

export function tablesName(tables: readonly number[]): string {
  if (tables.length === 0) return "all tables";
  return `${tables.length === 1 ? "table" : "tables"} ${some(tables)}`;
}

export function actorName({ role, name, tables = [] }: Schema<"Actor">): string {
  if (role === "check_in") return "The check-in helper";
  return role === "scorekeeper" ? `The scorekeeper for ${tablesName(tables)}` : name || "An organizer";
}

/** The reader's kind of English, for dates and times. */
export function english(): string {
  return navigator.language.startsWith("en") ? navigator.language.slice(0, 5) : "en";
}

/** A plain date in words. It is the same day in every time zone. */
export function longDate(date: string | null): string {
  return date ? new Date(`${date}T12:00:00`).toLocaleDateString(english(), { dateStyle: "long" }) : "";
}

/** Joins the parts that are present with dots, each kept apart from its neighbors' direction of writing. */
export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.flatMap((part) => (part ? isolated(part) : [])).join(" · ");
}
