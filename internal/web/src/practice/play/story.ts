import type { Game, Mark, Turn } from "../../shared/api/types";
import { spaced } from "../../shared/practice/words";
import { count } from "../../shared/words";

export function nameOf(game: Game, seat: number): string {
  return game.seats[seat - 1]?.name ?? "";
}

export function latest(game: Game): Turn | undefined {
  return game.turns[game.turns.length - 1];
}

/** The dice went unused, so a challenger may take them. */
export function unused(turn: Turn): boolean {
  return turn.verdict === "pass" || turn.verdict === "timeout";
}

/** The seats at this screen that may challenge the latest turn. */
export function challengers(game: Game): number[] {
  const able = game.seats.filter((s) => !s.computer && s.seat !== latest(game)?.seat && !game.out.includes(s.seat));
  return game.challengeable ? able.map(({ seat }) => seat) : [];
}

function worth({ rules, marks }: Game, { square, cell }: Mark): number {
  const touching = marks.filter((mark) => mark.cell.every((n, i) => Math.abs(n - (cell[i] ?? 0)) <= 1)).length;
  return touching + { standard: 1, neighbors: 0, hybrid: square }[rules.scoring];
}

/** The game as the players may see it. While a friend could still challenge, a mistake looks like any other mark. */
export function undisclosed(game: Game): Game {
  const turn = latest(game);
  if (turn?.verdict !== "mistake" || turn.square === undefined || !turn.cell || challengers(game).length === 0) {
    return game;
  }
  const mark = { square: turn.square, cell: turn.cell, seat: turn.seat };
  const gain = turn.marked ? 0 : worth(game, mark);
  return {
    ...game,
    marks: turn.marked ? game.marks : [...game.marks, mark],
    totals: game.totals.map((total, i) => total + (i + 1 === turn.seat ? gain : 0)),
    turns: [...game.turns.slice(0, -1), { ...turn, verdict: "valid", marked: true, points: turn.points + gain }],
  };
}

/** A turn in a sentence or two, with its challenge. */
export function tell(game: Game, turn: Turn): string[] {
  const name = nameOf(game, turn.seat);
  const scored = (points: number) => (game.rules.ends === "line" ? "" : ` for ${count(points, "point")}`);
  const made = (move: { square?: number; equation?: string }) =>
    move.equation ? spaced(`${move.equation}=${move.square}`) : move.square;
  const { challenge } = turn;
  const slip =
    turn.reason === "called" ? "The calculation was wrong." : turn.explanation.replace(/; the mark stands.*/, ".");
  const first = {
    valid: `${name} marked ${made(turn)}${scored(turn.points)}.`,
    mistake: `${name} tried ${turn.square ?? "a square"}. ${slip}${turn.marked ? " Nobody caught it, so it stands." : ""}`,
    pass: `${name} passed.`,
    timeout: `${name} ran out of time.`,
  }[turn.verdict];
  if (!challenge || challenge.ignored) return [first];

  const rival = nameOf(game, challenge.seat);
  if (challenge.outcome === "upheld") {
    const deed = unused(turn) ? `stole the turn with ${made(challenge)}` : "caught it";
    return [first, `${rival} ${deed}${scored(challenge.points)}!`];
  }
  if (unused(turn)) return [first, `${rival} tried to steal it. ${challenge.explanation}`];
  return [first, `${rival} challenged, but it was right.${scored(1) && ` A bonus point for ${name}!`}`];
}

/** How many turns running a seat has marked nothing. */
export function strikes(game: Game, seat: number): number {
  const own = game.turns.filter((turn) => turn.seat === seat && !turn.ignored);
  return own.length - 1 - own.map((turn) => turn.marked).lastIndexOf(true);
}
