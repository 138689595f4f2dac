import type { Schema } from "../../shared/api/types";
import { listed } from "../../shared/words";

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

/** "Ada, Ben and 12 more". */
export function some(items: readonly (string | number)[], most = 8): string {
  return listed(items.length > most ? [...items.slice(0, most - 1), `${number(items.length - most + 1)} more`] : items);
}

export function names(people: readonly { name: string }[]): string {
  return some(people.map(({ name }) => isolated(name)));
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

/** A plain date, which no time zone may move. */
export function longDate(date: string): string {
  return new Date(`${date}T00:00:00Z`).toLocaleDateString(undefined, { dateStyle: "long", timeZone: "UTC" });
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
  return role === "scorekeeper" ? `The scorekeeper for ${tablesName(tables)}` : name || "An organizer";
}

function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** A test for texts that hold every word of a search, whatever the case and accents. */
export function matcher(search: string): (...texts: string[]) => boolean {
  const words = folded(search).split(/\s+/).filter(Boolean);
  return (...texts) => {
    const text = words.length > 0 ? folded(texts.join(" ")) : "";
    return words.every((word) => text.includes(word));
  };
}

const collator = new Intl.Collator();

export function byName(a: { name: string }, b: { name: string }): number {
  return collator.compare(a.name, b.name);
}

/** 1 to n. */
export function upTo(n: number): number[] {
  return Array.from({ length: n }, (_, i) => i + 1);
}

/** Reads "1, 3-5". It throws a sentence to show for anything else, or for a number out of range. */
export function readNumbers(text: string, least: number, most: number): number[] {
  const parts = text.replace(/\s*[-–]\s*/g, "-").split(/[\s,]+/);
  return parts.filter(Boolean).flatMap((part) => {
    const [, first, last = first] = part.match(/^(\d+)(?:-(\d+))?$/) ?? [];
    const [from, to] = [Number(first), Number(last)];
    if (!(least <= from && from <= to && to <= most)) {
      throw new Error(`“${part}” is not a number from ${least} to ${most}. Write a list such as “5, 7-9”.`);
    }
    return upTo(to - from + 1).map((n) => from + n - 1);
  });
}
