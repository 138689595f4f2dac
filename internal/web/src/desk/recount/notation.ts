// How a turn is typed from a paper sheet. Every sign is on the number pad, and has a letter too.
//
//   342 14      dice and square      342 14 3    and the points that were written
//   342-        a pass (P)           342/        time ran out (T)
//   342 14*     wrong (W)            342 14+     challenged (C); ++ by the player after the next
//   342-+20     the challenger took the pass, with 20
//
// Where a number is free twice on the board, 14#2 is its second square. A ! keeps a doubtful square as written.

import type { Rules } from "../../shared/api/types";

export interface Claim {
  square?: number;
  /** Which of the number's free squares, from 1. */
  which?: number;
  wrong: boolean;
}

export interface Line extends Claim {
  dice?: number[];
  points?: number;
  pass: boolean;
  timeout: boolean;
  asWritten: boolean;
  /** The challenger sits so many seats after the player. */
  challenge?: Claim & { seatsOn: number };
}

const letters: Record<string, string> = { p: "-", t: "/", w: "*", x: "*", c: "+" };

/** Keeps only what a line can hold, with signs for letters. The number pad's dot or comma serves as its space bar. */
export function tidy(text: string): string {
  const plain = text.normalize("NFKC").toLowerCase();
  return plain
    .replace(/[ptwxc]/g, (letter) => letters[letter] ?? "")
    .replace(/[.,]/g, " ")
    .replace(/[^\d +\-*/#!]/g, "");
}

const wordsIn = (text: string): string[] => text.match(/\d+(#\d+)?/g) ?? [];

function claim(word: string | undefined, text: string): Claim {
  const [square, which] = word?.split("#").map(Number) ?? [];
  return { square, which, wrong: text.includes("*") };
}

/** Reads a tidy line. It throws a sentence to show. */
export function readLine(text: string, faces: Rules["dice"]): Line {
  const [, own = "", signs = "", challenger = ""] = text.match(/^([^+]*)(\+*)(.*)$/) ?? [];
  const words = wordsIn(own);
  // Dice of up to ten faces take a digit each, so they need no spaces. Such a die shows 10 as 0.
  const joined = Math.max(...faces) <= 10 && words[0]?.match(/^(\d)(\d)(\d)(.*)$/);
  if (joined) {
    const shown = joined.slice(1, 4).map((digit) => (digit === "0" && faces.includes(10) ? "10" : digit));
    words.splice(0, 1, ...shown, ...wordsIn(joined[4] ?? ""));
  }
  if (words.length === 1 || words.length === 2) throw new Error("Type all three dice, and then the square.");
  const stolen = wordsIn(challenger);
  if (words.length > 5 || stolen.length > 1) throw new Error("There are too many numbers here for one turn.");
  const line: Line = {
    ...claim(words[3], own),
    dice: words.length > 0 ? words.slice(0, 3).map((word) => Number.parseInt(word, 10)) : undefined,
    points: words[4] === undefined ? undefined : Number.parseInt(words[4], 10),
    pass: own.includes("-"),
    timeout: own.includes("/"),
    asWritten: text.includes("!"),
    challenge: signs ? { ...claim(stolen[0], challenger), seatsOn: signs.length } : undefined,
  };
  // "342 14+*" can only mean that the challenged turn was wrong.
  if (line.challenge?.wrong && !line.pass && !line.timeout) {
    return { ...line, wrong: true, challenge: { ...line.challenge, wrong: false } };
  }
  return line;
}
