/** Letters that have no plain letter inside them to fall back to. */
const plainLetters: Record<string, string> = {
  ø: "o",
  æ: "ae",
  œ: "oe",
  ß: "ss",
  đ: "d",
  ð: "d",
  þ: "th",
  ł: "l",
  ı: "i",
};
/** How Germans and Scandinavians write these on a keyboard that lacks them. */
const spelledOut: Record<string, string> = { ø: "oe", ö: "oe", ä: "ae", ü: "ue", å: "aa" };

function respell(text: string, letters: Record<string, string>): string {
  return Array.from(text.toLowerCase(), (letter) => letters[letter] ?? letter).join("");
}

/** Lower case, with no accents or apostrophes. */
function plain(text: string): string {
  const bare = text.replace(/['’‘ʼʻ`´′]/g, "").normalize("NFKD");
  return respell(bare.replace(/\p{M}/gu, "").normalize("NFC"), plainLetters);
}

/** A public name such as "Ada L.", "Emma St.", "Emma S. #12", "N. Á." or "*明". */
interface PublicName {
  /** The ways to type the given name. There are none where only initials are shown. */
  given: string[];
  initials: string[];
  number?: string;
}

function parse(name: string): PublicName {
  const parts = name.split(" ");
  const given = parts.find((part) => !part.endsWith(".") && !part.startsWith("#"))?.replace(/\p{Pd}/gu, "");
  return {
    given: given === undefined ? [] : [plain(given), plain(respell(given, spelledOut))],
    initials: parts.filter((part) => part.endsWith(".")).map((part) => plain(part.slice(0, -1))),
    number: parts.find((part) => part.startsWith("#"))?.slice(1),
  };
}

const none = 0;
const possible = 1;
const good = 2;
/** The second letter of the surname agrees too. */
const best = 3;

/** How well the words fit if those from `from` to `to`, run together, are the given name. */
function fit(given: string, initials: string[], typed: string[], from: number, to: number): number {
  const joined = typed.slice(from, to).join("");
  const others = [...typed.slice(0, from), ...typed.slice(to)];
  // "AnnaBelle Jones" is shown as "Anna J.", and "emmastone" has the surname in it.
  if (to === from + 1 && given.length > 2 && joined.length > given.length && joined.startsWith(given)) {
    others.push(joined.slice(given.length));
  } else if (!given.startsWith(joined) || (typed.length > 1 && joined.length < 2)) {
    return none;
  }
  if (!initials.every((initial) => others.some((word) => word.startsWith(initial) || initial.startsWith(word)))) {
    return to - from === typed.length && typed.length > 1 ? good : possible;
  }
  const spelled = initials.some((initial) => initial.length > 1 && others[0]?.startsWith(initial));
  return spelled && joined === given && others.length === 1 ? best : good;
}

const longestGivenName = 3;

function score({ given, initials }: PublicName, typed: string[]): number {
  const [first] = given;
  if (first === undefined) {
    const begins = (initial: string) => typed.some((word) => word.startsWith(initial));
    if (typed.length === 1) return initials.some(begins) ? possible : none;
    return initials.every(begins) ? good : none;
  }
  if (first.startsWith("*")) return typed.some((word) => word.includes(first.slice(1))) ? good : none;
  let most = none;
  for (let from = 0; from < typed.length; from++) {
    for (let to = from + 1; to <= Math.min(typed.length, from + longestGivenName); to++) {
      most = Math.max(most, ...given.map((spelling) => fit(spelling, initials, typed, from, to)));
    }
  }
  return most;
}

/**
 * The children whom a parent may mean. The page has only short names, and the parent may well type a whole one,
 * without its accents, with other apostrophes or spaces, or with the number from the child's card.
 */
export function search<Named extends { name: string }>(children: readonly Named[], query: string): Named[] {
  const text = plain(query);
  const typed: string[] = text.match(/[\p{L}\p{So}]+/gu) ?? [];
  const number = text.match(/\d+/)?.[0];
  const scored = children.map((child) => {
    const name = parse(child.name);
    return { child, name, score: typed.length === 0 ? possible : score(name, typed) };
  });
  const numbered = scored.filter(({ name, score }) => score > none && number !== undefined && name.number === number);
  if (numbered.length > 0 || (number !== undefined && typed.length === 0)) return numbered.map(({ child }) => child);
  const least = typed.length > 1 ? scored.reduce((most, { score }) => Math.max(most, score), possible) : possible;
  return scored.filter(({ score }) => score >= least).map(({ child }) => child);
}
