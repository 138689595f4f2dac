// The one scorer in the browser: for turns that the server has not yet seen, and for showing a move as if it were
// right. It follows internal/game/engine/scorer.go, and the browser tests hold the two to the same games.

import type { Challenge, Mark, Rules, Turn } from "../api/types";
import type { ChallengeInput, TurnInput } from "../outbox/entry";
import { canMake, faultIn, type Reason, readEquation } from "./arithmetic";

const strikeLimit = 3;
const directions = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
] as const;

interface Ruled {
  /** What the server found wrong, for an equation in a form that only it can read. */
  reason?: Reason;
}

/** A turn as it stands after undos and corrections, not yet judged. */
export interface Played extends TurnInput, Ruled {
  id: string;
  seat: number;
  extra_seconds?: number;
  corrected?: boolean;
  challenge?: ChallengeInput & Ruled & { steal: boolean };
  /** Judge it as right, whatever it was: how the table sees a move that can still be challenged. */
  trusted?: boolean;
}

export type Ruling = Omit<Challenge, "explanation">;
export type Judged = Omit<Turn, "explanation" | "challenge"> & { challenge?: Ruling };

type Move = Pick<Played, "square" | "cell" | "equation" | "reason">;

/** The dice went unused, so a challenger may take them. */
export const leavesDice = (turn: Pick<Judged, "verdict">) => turn.verdict === "pass" || turn.verdict === "timeout";

/** A score sheet being filled in, turn by turn. */
export class Judge {
  readonly turns: Judged[] = [];
  readonly marks: Mark[] = [];
  readonly players: { total: number; turns: number; strikes: number }[];
  /** Who has completed a line, where that wins. */
  lineSeat = 0;
  private readonly owners = new Map<string, number>();
  private readonly squares: number;

  constructor(
    private readonly rules: Rules,
    seats: number,
    played: readonly Played[],
  ) {
    this.players = Array.from({ length: seats }, () => ({ total: 0, turns: 0, strikes: 0 }));
    this.squares = rules.grid.flat().filter((number) => number !== null).length;
    for (const turn of played) this.add(turn);
  }

  isOut(seat: number): boolean {
    return this.rules.ends === "all_out" && this.player(seat).strikes >= strikeLimit;
  }

  canPlay(seat: number): boolean {
    return !this.isOut(seat) && (!this.rules.turns || this.player(seat).turns < this.rules.turns);
  }

  get over(): boolean {
    return (
      this.marks.length === this.squares ||
      this.lineSeat !== 0 ||
      !this.players.some((_, i) => this.canPlay(i + 1)) ||
      (this.rules.ends === "line" && this.players.every((player) => player.strikes >= strikeLimit))
    );
  }

  /** Who plays next. Once the game is over, the seats simply go round. */
  nextSeat(firstSeat: number): number {
    const after = (seat: number) => (seat % this.players.length) + 1;
    const last = this.turns[this.turns.length - 1];
    let seat = last ? after(last.seat) : firstSeat;
    while (!this.canPlay(seat) && !this.over) seat = after(seat);
    return seat;
  }

  private player(seat: number) {
    const player = this.players[seat - 1];
    if (!player) throw new Error(`The game has no seat ${seat}.`);
    return player;
  }

  private owner([row = 0, column = 0]: readonly number[], [down, across]: readonly [number, number], steps: number) {
    return this.owners.get(`${row + down * steps},${column + across * steps}`);
  }

  private worth({ square = 0, cell }: Move): number {
    if (!cell) return 0;
    const touching = directions.flatMap((way) => [1, -1].filter((steps) => this.owner(cell, way, steps))).length;
    return touching + { standard: 1, neighbors: 0, hybrid: square }[this.rules.scoring];
  }

  private mark({ square = 0, cell = [] }: Move, seat: number): void {
    this.owners.set(String(cell), seat);
    this.marks.push({ square, cell, seat });
    const run = (way: readonly [number, number], sign: number) => {
      let length = 0;
      while (this.owner(cell, way, sign * (length + 1)) === seat) length++;
      return length;
    };
    const line = this.rules.ends === "line" && this.rules.line;
    if (line && directions.some((way) => 1 + run(way, 1) + run(way, -1) >= line)) this.lineSeat = seat;
  }

  private fault(move: Move, called: boolean | undefined, dice: number[]): Reason | undefined {
    const { square = 0, cell, equation, reason } = move;
    if (called) return "called";
    if (this.owners.has(String(cell))) return "square_taken";
    const formula = equation && readEquation(equation);
    if (formula) return faultIn(formula, this.rules, dice, square);
    if (equation && reason && reason !== "called" && reason !== "square_taken") return reason;
    return canMake(this.rules, dice, square) ? undefined : "unreachable";
  }

  private timedOut({ clock, elapsed_ms, extra_seconds = 0 }: Played): boolean {
    if (clock) return clock === "expired";
    return this.rules.seconds !== null && (elapsed_ms ?? 0) > (this.rules.seconds + extra_seconds) * 1000;
  }

  /** The turn's challenge, if it still makes sense, as it may not after a correction. */
  private fitting({ challenge, seat }: Played, steal: boolean): Played["challenge"] {
    const fits = challenge && challenge.seat !== seat && !this.isOut(challenge.seat) && challenge.steal === steal;
    return fits && (this.rules.steal || !steal) ? challenge : undefined;
  }

  add(played: Played): void {
    const { challenge, trusted, clock, dice = [], ...entered } = played;
    const turn: Judged = {
      ...entered,
      dice,
      clock: clock as Judged["clock"],
      number: this.turns.length + 1,
      verdict: "valid",
      reason: undefined,
      points: 0,
      marked: false,
      challenge: challenge && { ...challenge, reason: undefined, outcome: "ignored", ignored: true, points: 0 },
    };
    if (this.timedOut(played)) turn.verdict = "timeout";
    else if (played.pass || (!played.cell && !played.wrong)) turn.verdict = "pass";
    else if (!trusted) {
      const calledOnChallenge = this.fitting(played, false)?.wrong && !played.equation;
      turn.reason = this.fault(played, played.wrong || calledOnChallenge, dice);
      if (turn.reason) turn.verdict = "mistake";
    }
    if (this.over || !this.canPlay(turn.seat)) turn.ignored = true;
    else this.count(turn, played);
    this.turns.push(turn);
  }

  private count(turn: Judged, played: Played): void {
    const worth = this.worth(played);
    const challenge = this.fitting(played, leavesDice(turn));
    if (challenge) turn.challenge = this.settle(turn, challenge, worth);
    const stands =
      turn.verdict === "mistake" &&
      this.rules.mistakes === "stand" &&
      turn.challenge?.outcome !== "upheld" &&
      turn.reason !== "called" &&
      turn.reason !== "square_taken";

    const player = this.player(turn.seat);
    player.turns++;
    player.strikes++;
    if (turn.verdict === "valid" || stands) {
      this.mark(played, turn.seat);
      turn.points = worth;
      turn.marked = true;
      player.total += worth;
      player.strikes = 0;
    }
  }

  private settle(turn: Judged, challenge: NonNullable<Played["challenge"]>, worth: number): Ruling {
    const award = (outcome: Ruling["outcome"], seat: number, points: number): Ruling => {
      this.player(seat).total += points;
      return { ...challenge, reason: undefined, outcome, points, awarded_to: seat };
    };
    if (turn.verdict === "valid") return award("failed", turn.seat, 1);
    if (turn.verdict === "mistake") return award("upheld", challenge.seat, worth);
    const reason = this.fault(challenge, challenge.wrong, turn.dice);
    if (reason) return { ...challenge, reason, outcome: "failed", points: 0 };
    const ruling = award("upheld", challenge.seat, this.worth(challenge));
    this.mark(challenge, challenge.seat);
    return ruling;
  }
}
