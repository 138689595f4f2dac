import type { Game, Turn } from "../api/types";
import { points, wholeName } from "../words";
import { leavesDice } from "./judge";
import { trustingLast } from "./scoresheet";
import { spaced } from "./signs";

export function nameOf(game: Game, seat: number): string {
  return wholeName(game.seats[seat - 1] ?? { name: "" });
}

export function latest(game: Game): Turn | undefined {
  return game.turns[game.turns.length - 1];
}

/** The seats at this screen that may challenge the latest turn. */
export function challengers(game: Game): number[] {
  const able = game.seats.filter((s) => !s.computer && s.seat !== latest(game)?.seat && !game.out.includes(s.seat));
  return game.challengeable ? able.map(({ seat }) => seat) : [];
}

/** The game as the players may see it. While a friend could still challenge, a mistake looks like any other mark. */
export function undisclosed(game: Game): Game {
  const turn = latest(game);
  if (turn?.verdict !== "mistake" || !turn.cell || challengers(game).length === 0) return game;
  const { marks, totals, out, turns } = trustingLast(game, game);
  const trusted: Turn = { ...turn, verdict: "valid", marked: true, points: turns[turns.length - 1]?.points ?? 0 };
  return { ...game, marks, totals, out, turns: [...game.turns.slice(0, -1), trusted] };
}

/** A turn in a sentence or two, with its challenge. */
export function tell(game: Game, turn: Turn): string[] {
  const name = nameOf(game, turn.seat);
  const scored = (gain: number) => (game.rules.ends === "line" ? "" : ` for ${points(gain)}`);
  const made = (move: { square?: number; equation?: string }) =>
    move.equation ? spaced(`${move.equation}=${move.square}`) : move.square;
  const { challenge } = turn;
  const mistake = turn.reason === "called" ? "The calculation was wrong." : turn.mistake;
  const first = {
    valid: `${name} marked ${made(turn)}${scored(turn.points)}.`,
    mistake: `${name} tried ${turn.square ?? "a square"}. ${mistake}${turn.marked ? " Nobody caught it, so it stands." : ""}`,
    pass: `${name} passed.`,
    timeout: `${name} ran out of time.`,
  }[turn.verdict];
  if (!challenge || challenge.ignored) return [first];

  const rival = nameOf(game, challenge.seat);
  if (challenge.outcome === "upheld") {
    const deed = leavesDice(turn) ? `stole the turn with ${made(challenge)}` : "caught it";
    return [first, `${rival} ${deed}${scored(challenge.points)}!`];
  }
  if (leavesDice(turn)) return [first, `${rival} tried to steal it. ${challenge.explanation}`];
  return [first, `${rival} challenged, but it was right.${scored(1) && ` A bonus point for ${name}!`}`];
}

/** How many turns running a seat has marked nothing. */
export function strikes(game: Game, seat: number): number {
  const own = game.turns.filter((turn) => turn.seat === seat && !turn.ignored);
  return own.length - 1 - own.map((turn) => turn.marked).lastIndexOf(true);
}
