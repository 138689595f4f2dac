import { count } from "../words";

const placeWords = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth", "Tenth"];
const suffixes: Record<string, string> = { one: "st", two: "nd", few: "rd" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const alphabet = new Intl.Collator(undefined, { numeric: true });

const deciders: Record<string, string> = {
  wins: "games won",
  best_round: "best round",
  fewest_zeros: "fewest scoreless turns",
  playoff: "a play-off",
};

/** "1st", "22nd". */
export function ordinal(n: number): string {
  return `${n}${suffixes[ordinals.select(n)] ?? "th"}`;
}

/** "First", and past ten, "11th". */
export function ordinalWord(n: number): string {
  return placeWords[n - 1] ?? ordinal(n);
}

export function points(total: number): string {
  return count(total, "point");
}

/** "Tie decided by games won", or nothing where no tie was broken. */
export function tieWords(decidedBy: string | null): string {
  return decidedBy ? `Tie decided by ${deciders[decidedBy] ?? decidedBy.replaceAll("_", " ")}` : "";
}

/** A plain date in words. It is the same day in every time zone. */
export function longDate(date: string | null): string {
  const language = navigator.language.startsWith("en") ? navigator.language.slice(0, 5) : "en";
  return date ? new Date(`${date}T12:00:00`).toLocaleDateString(language, { dateStyle: "long" }) : "";
}

/** Joins the parts that are present with dots, each kept apart from its neighbors' direction of writing. */
export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.flatMap((part) => (part ? isolated(part) : [])).join(" · ");
}

/** Keeps a right-to-left name from reordering the words and numbers around it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

export function byName<Named extends { name: string }>(items: readonly Named[]): Named[] {
  return [...items].sort((a, b) => alphabet.compare(a.name, b.name));
}
