import type { Game, Turn } from "../api/types";
import type { Entry, Mend } from "../outbox/entry";
import { Judge, type Judged, leavesDice, type Played } from "./judge";

/** How a game stands. A game from the server is one. */
export type Scoresheet = Pick<
  Game,
  "totals" | "winners" | "next" | "marks" | "out" | "challengeable" | "first_seat" | "head"
> & {
  turns: Judged[];
};

function asPlayed(turn: Judged | Turn): Played {
  const { id, seat, dice, square, cell, equation, pass, wrong, elapsed_ms, clock, extra_seconds, corrected, reason } =
    turn;
  const played: Played = {
    id,
    seat,
    dice,
    square,
    cell,
    equation,
    pass,
    wrong,
    elapsed_ms,
    clock,
    extra_seconds,
    corrected,
    reason,
  };
  if (turn.challenge) {
    const { seat, square, cell, equation, wrong, reason, ignored } = turn.challenge;
    // The server does not say whether a challenge was a steal, but only a steal has a cell, and only a misfit is ignored.
    const steal = cell !== undefined || (Boolean(wrong) && leavesDice(turn) !== Boolean(ignored));
    played.challenge = { seat, square, cell, equation, wrong, reason, steal };
  }
  return played;
}

interface Log {
  played: Played[];
  firstSeat: number;
  head: string;
  /** Another turn began after the last one, which closed it to challenges even if that turn was then undone. */
  settled: boolean;
  ended: boolean;
}

function judge(game: Game, { played, firstSeat, head, settled, ended }: Log): Scoresheet {
  const { rules } = game;
  const seats = game.seats.map(({ seat }) => seat);
  const judged = new Judge(rules, seats.length, played);
  const totals = judged.players.map((player) => player.total);
  const last = judged.turns[judged.turns.length - 1];
  const next = ended || judged.over ? null : { number: played.length + 1, seat: judged.nextSeat(firstSeat) };
  const wins = (seat: number) =>
    rules.ends === "line" ? seat === judged.lineSeat : totals[seat - 1] === Math.max(...totals);
  const open = last && !last.challenge && !last.ignored && !settled && !ended && (rules.steal || !leavesDice(last));
  return {
    totals,
    next,
    head,
    first_seat: firstSeat,
    turns: judged.turns,
    marks: judged.marks,
    winners: next ? [] : seats.filter(wins),
    out: seats.filter((seat) => judged.isOut(seat)),
    challengeable: Boolean(open) && seats.some((seat) => seat !== last?.seat && !judged.isOut(seat)),
  };
}

/** If the seat was entered as the turn's challenger, the two were mistaken for each other, and so change places. */
function givenTo(seat: number, turn: Played): Played {
  const { challenge } = turn;
  return { ...turn, seat, challenge: challenge?.seat === seat ? { ...challenge, seat: turn.seat } : challenge };
}

/** It follows internal/game/engine/mend.go. */
function mend(game: Game, log: Log, entry: Mend & { id: string }): void {
  const { played } = log;
  const at = entry.turn - 1;
  const old = played[at];
  if (!old) return;
  const judged = new Judge(game.rules, game.seats.length, played.slice(0, at));
  const deal = (later: Played[]) => {
    for (const turn of later) {
      const dealt = givenTo(judged.nextSeat(log.firstSeat), turn);
      judged.add(dealt);
      played.push(dealt);
    }
  };
  if (entry.kind === "correction") {
    const { id, seat, extra_seconds, challenge, dice, elapsed_ms, clock } = old;
    played[at] = { dice, elapsed_ms, clock, ...entry.body, id, seat, extra_seconds, challenge, corrected: true };
  } else if (entry.kind === "challenge_correction") {
    judged.add(old);
    const steal = judged.turns.slice(at).some(leavesDice);
    const { answer, ...challenge } = entry.body;
    played[at] = { ...old, equation: old.equation ?? answer, challenge: { ...challenge, steal }, corrected: true };
  } else if (entry.kind === "challenge_removal") {
    played[at] = { ...old, challenge: undefined, corrected: true };
  } else if (entry.kind === "insertion") {
    const seat = judged.nextSeat(log.firstSeat);
    const extra_seconds = game.seats[seat - 1]?.extra_seconds;
    deal([{ ...entry.body, id: entry.id, seat, extra_seconds, corrected: true }, ...played.splice(at)]);
  } else {
    log.settled ||= at === played.length - 1;
    deal(played.splice(at).slice(1));
  }
}

function apply(game: Game, log: Log, entry: Entry): void {
  const { played } = log;
  const last = played[played.length - 1];
  if (entry.kind === "start") {
    if (!last) log.firstSeat = entry.body.first_seat;
  } else if (entry.kind === "turn") {
    const seat = judge(game, log).next?.seat;
    if (seat) played.push({ ...entry.body, id: entry.id, seat, extra_seconds: game.seats[seat - 1]?.extra_seconds });
    log.settled = false;
  } else if (entry.kind === "challenge") {
    const turn = judge(game, log).turns.pop();
    const { answer, ...challenge } = entry.body;
    if (last && turn && !last.challenge) {
      last.challenge = { ...challenge, steal: leavesDice(turn) };
      last.equation ??= answer;
    }
  } else if (entry.kind !== "undo") {
    mend(game, log, entry);
  } else if (log.ended) {
    log.ended = false;
  } else if (last?.challenge) {
    last.challenge = undefined;
  } else {
    played.pop();
    log.settled = true;
  }
  log.head = entry.id;
}

/**
 * The server says only whether a challenge is possible now. Whether one would be after an undo or a correction shows in
 * this tablet's own entries; for another tablet's turn, the safe answer is no.
 */
function lastIsSettled(game: Game, known: readonly Entry[]): boolean {
  if (game.challengeable) return false;
  const latest = known.filter((entry) => entry.kind === "turn").pop();
  return !latest || latest.id !== game.turns[game.turns.length - 1]?.id || known[known.length - 1]?.id !== game.head;
}

/** The server's game with the entries that it does not yet show. With none, the server's answer stands as it is. */
export function preview(game: Game, known: readonly Entry[], pending: readonly Entry[]): Scoresheet {
  if (pending.length === 0) return game;
  const log: Log = {
    played: game.turns.map(asPlayed),
    firstSeat: game.first_seat,
    head: game.head,
    settled: lastIsSettled(game, known),
    ended: game.ended_early,
  };
  for (const entry of pending) apply(game, log, entry);
  return judge(game, log);
}

/** The sheet as it would be if its last move were right. Nothing in it depends on whether the move is. */
export function trustingLast(game: Game, sheet: Scoresheet): Scoresheet {
  const played = sheet.turns.map((turn, i) => ({ ...asPlayed(turn), trusted: i === sheet.turns.length - 1 }));
  return judge(game, { played, firstSeat: sheet.first_seat, head: sheet.head, settled: false, ended: false });
}

/** The sheet as it stood just before a turn. */
export function sheetBefore(game: Game, sheet: Scoresheet, number: number): Scoresheet {
  const played = sheet.turns.slice(0, number - 1).map(asPlayed);
  return judge(game, { played, firstSeat: sheet.first_seat, head: sheet.head, settled: true, ended: false });
}

/** A turn's place among its own player's turns, which is how children count them. */
export function ownTurnNumber(turns: readonly Judged[], seat: number, number: number): number {
  return turns.filter((turn) => turn.seat === seat && turn.number < number).length + 1;
}
