import type { Game, Mark, Schema } from "../../shared/api/types";
import { diceFit } from "../../shared/game/arithmetic";
import { Judge, type Judged, type Played } from "../../shared/game/judge";
import { listed } from "../../shared/words";
import { type Claim, type Line, readLine } from "./notation";

/** A sheet as far as its lines make sense. */
export interface Reading {
  judge: Judge;
  /** One for each of the judge's turns, to send. */
  turns: Schema<"WrittenTurn">[];
  /** Who plays next, unless the game is over. */
  nextSeat?: number;
  /** What is wrong with the line after the last turn. A doubt may be what the children really played. */
  query?: { words: string; doubt: boolean };
}

/** Children seldom write the dice of a turn that they could not use, and a turn must have some. */
const unwrittenDice = [1, 1, 1];

function cellOf(game: Game, marks: readonly Mark[], { square, which }: Claim): number[] | undefined {
  if (square === undefined) return undefined;
  const cells = game.rules.grid.flatMap((row, r) => row.flatMap((n, c) => (n === square ? [[r + 1, c + 1]] : [])));
  if (cells.length === 0) throw new Error(`${square} is not on the board.`);
  const free = cells.filter((cell) => !marks.some((mark) => String(mark.cell) === String(cell)));
  if (free.length < 2) return free[0] ?? cells[0];
  const chosen = free[(which ?? 0) - 1];
  if (chosen) return chosen;
  const ways = free.map(([row, column], i) => `${square}#${i + 1} for row ${row}, column ${column}`);
  throw new Error(`${square} is free more than once. Type ${ways.join("; or ")}.`);
}

function turnOf(game: Game, judge: Judge, seat: number, line: Line): Schema<"WrittenTurn"> {
  const { rules, seats } = game;
  const unused = line.pass || line.timeout;
  if (!line.dice && (line.square !== undefined || (line.challenge && unused) || !(unused || line.wrong))) {
    throw new Error("Type the three dice first.");
  }
  const dice = line.dice ?? unwrittenDice;
  if (dice.includes(0) || !diceFit(rules.dice, dice)) throw new Error(`These dice cannot show ${listed(dice)}.`);
  if (!unused && !line.wrong && line.square === undefined)
    throw new Error("Type the square after the dice, or − for a pass.");
  if (line.pass && (line.square || line.wrong)) throw new Error("A pass has no square. Type one or the other.");

  const turn: Schema<"WrittenTurn"> = unused
    ? { dice, ...(line.pass ? { pass: true } : { clock: "expired" }) }
    : {
        dice,
        square: line.square,
        cell: cellOf(game, judge.marks, line),
        wrong: line.wrong || undefined,
        points: line.points,
      };
  if (!line.challenge) return turn;

  const { seatsOn, square, wrong } = line.challenge;
  const challenger = ((seat - 1 + seatsOn) % seats.length) + 1;
  if (seatsOn >= seats.length || judge.isOut(challenger))
    throw new Error("Nobody in that seat can challenge this turn.");
  if (!unused) {
    if (square !== undefined) throw new Error("Type + last, after the square and any points.");
    return { ...turn, challenge: { seat: challenger } };
  }
  if (!rules.steal) throw new Error("Under these rules, a pass or a timeout cannot be challenged.");
  if (square === undefined && !wrong) throw new Error("After the +, type the challenger's square.");
  const cell = cellOf(game, judge.marks, line.challenge);
  return { ...turn, challenge: { seat: challenger, square, cell, wrong: wrong || undefined } };
}

/**
 * A challenged square was expected to be wrong, so only one that passed unnoticed is in doubt: the player's own, or
 * the one with which a challenger took a pass.
 */
function doubtAbout(judge: Judge, line: Line): string | undefined {
  const turn = judge.turns[judge.turns.length - 1];
  if (!turn || line.asWritten) return undefined;
  const { reason, square } = turn.challenge ?? turn;
  if (reason === "square_taken") return `${square} is already marked.`;
  return reason === "unreachable" ? `${listed(turn.dice)} cannot make ${square}.` : undefined;
}

/** Plays the typed lines through the scorer, and stops at the first that needs another look. */
export function readSheet(game: Game, firstSeat: number, lines: readonly string[]): Reading {
  const played: Played[] = [];
  const score = () => new Judge(game.rules, game.seats.length, played);
  const seats = game.seats.map(({ seat }) => seat);
  const nextOn = (judge: Judge, from: number) =>
    judge.over ? undefined : [...seats.slice(from), ...seats].find((seat) => judge.canPlay(seat));

  let reading: Reading = { judge: score(), turns: [], nextSeat: firstSeat };
  for (const text of lines) {
    const seat = reading.nextSeat;
    try {
      if (!seat) throw new Error("The game is over before this turn. Was one typed twice?");
      const line = readLine(text, game.rules.dice);
      const turn = turnOf(game, reading.judge, seat, line);
      const { challenge, points: _, ...move } = turn;
      played.push({
        ...move,
        id: text,
        seat,
        challenge: challenge && { ...challenge, steal: line.pass || line.timeout },
      });
      const judge = score();
      const doubt = doubtAbout(judge, line);
      if (doubt) return { ...reading, query: { words: doubt, doubt: true } };
      reading = { judge, turns: [...reading.turns, turn], nextSeat: nextOn(judge, seat) };
    } catch (error) {
      return { ...reading, query: { words: (error as Error).message, doubt: false } };
    }
  }
  return reading;
}

/** The points that were written for a turn, if they are wrong. Those for a mark that a challenge then took away are not. */
export function miscount({ turns }: Reading, turn: Judged): number | undefined {
  const written = turns[turn.number - 1]?.points;
  const caught = turn.verdict === "mistake" && turn.challenge?.points === written;
  return written === turn.points || caught ? undefined : written;
}
