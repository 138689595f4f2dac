import { useState } from "preact/hooks";
import type { Game } from "../../shared/api/types";
import { newAttempt, rollDice, stepOf } from "../../shared/game/attempt";
import { emptyBlanks } from "../../shared/game/EquationKeypad";
import { leavesDice } from "../../shared/game/judge";
import { ownTurnNumber } from "../../shared/game/scoresheet";
import { isFree, useAttempt } from "../../shared/game/useAttempt";
import type { ChallengeInput } from "../../shared/outbox/entry";
import { namer } from "../names";
import type { Tablet } from "../state/tablet";
import type { Memory, OpenChallenge } from "./memory";
import { useWithin } from "./useWithin";

/** The next roll waits this long, so that a child cannot roll away the partner's chance to challenge. */
const lookMs = 2_000;

/** How a game stands at the children's table: its log, and what the table remembers on top of that. */
export function standing(tablet: Tablet, memory: Memory, game: Game) {
  const kept = memory.of(game.id);
  const sheet = tablet.sheet(game.id);
  const view = tablet.view(game.id);
  const rollsToStart = sheet.turns.length === 0 && tablet.saved.session?.pass.first_turn === "roll";
  const startRolls = rollsToStart && view.next ? kept.startRolls : undefined;
  const seat = startRolls ? startRolls.indexOf(Math.min(...startRolls)) + 1 : view.next?.seat;
  const number = ownTurnNumber(sheet.turns, seat ?? 0, sheet.turns.length + 1);
  // By the child's own count, so that a judge's change to the partner's turns leaves this one as it is.
  const key = `${seat}/${number}`;
  const attempt = kept.turn?.key === key ? kept.turn.attempt : newAttempt;
  const challenge = view.canChallenge && kept.challenge?.turnId === view.last?.id ? kept.challenge : undefined;
  return { sheet, view, startRolls, seat, number, key, attempt, challenge };
}

export type ChildrenPlay = ReturnType<typeof useGame>;

/** What each tap at the children's table does. It enters starts, turns and challenges, and never an undo or a correction. */
export function useGame(tablet: Tablet, memory: Memory, game: Game) {
  const now = standing(tablet, memory, game);
  const { sheet, view, startRolls, seat, key, attempt, challenge } = now;
  const { last } = view;
  const { realDice, rolls, playedAt } = memory.of(game.id);
  const remember = (change: Parameters<Memory["saveGame"]>[1]) => memory.saveGame(game.id, change);
  /** A tap can be handled before the screen has been drawn again after the one before it. */
  const isCurrent = () => tablet.sheet(game.id).head === sheet.head && !memory.kept.hand;
  /** The turn whose challenge has just been ruled on. */
  const [ruledId, setRuledId] = useState<string>();

  const limit = tablet.saved.roomClock ? null : game.rules.seconds;
  const turn = useAttempt({
    rules: game.rules,
    marks: view.marks,
    seconds: limit === null ? undefined : limit + (game.seats[(seat ?? 0) - 1]?.extra_seconds ?? 0),
    sound: tablet.saved.sound,
    attempt,
    onAttempt(next) {
      if (!isCurrent()) return;
      if (view.canChallenge && stepOf(next) !== "roll") tablet.reveal(game.id);
      remember({ turn: { key, attempt: next } });
    },
    onTurn(body) {
      if (!isCurrent()) return;
      if (startRolls && seat) tablet.enter(game.id, { kind: "start", body: { first_seat: seat } });
      tablet.enter(game.id, { kind: "turn", body });
      remember({ turn: undefined, playedAt: Date.now() });
    },
  });

  function roll(): number[] {
    const dice = memory.of(game.id).rolls?.[key] ?? rollDice(game.rules.dice);
    remember({ rolls: { ...rolls, [key]: dice } });
    return dice;
  }

  function settle(body: ChallengeInput): void {
    if (!isCurrent()) return;
    tablet.enter(game.id, { kind: "challenge", body });
    tablet.reveal(game.id);
    remember({ challenge: undefined });
    setRuledId(last?.id);
  }

  const change = (part: Partial<OpenChallenge>) => challenge && remember({ challenge: { ...challenge, ...part } });
  const steals = Boolean(last && leavesDice(last));
  return {
    ...now,
    game,
    name: namer(game.seats),
    turn,
    steals,
    roll: realDice ? undefined : roll,
    looking: useWithin(lookMs, view.canChallenge ? playedAt : undefined),
    ruled: last?.challenge && last.id === ruledId ? last : undefined,
    seenRuling: () => setRuledId(undefined),
    /** Ends the time to challenge the last turn of the game. */
    close: () => tablet.reveal(game.id),

    /** A challenge of a square cannot be taken back: the partner's face might give the verdict away. */
    beginChallenge(by: number): void {
      if (!last) return;
      if (steals) remember({ challenge: { turnId: last.id, seat: by } });
      else if (last.equation || last.wrong) settle({ seat: by });
      else remember({ challenge: { turnId: last.id, seat: by, blanks: emptyBlanks } });
    },
    pickToSteal: (square: number, cell: number[]) => isFree(view.marks, cell) && change({ choice: { square, cell } }),
    dropSteal: () => remember({ challenge: undefined }),
    build: (blanks = emptyBlanks) => change({ blanks }),
    answer(equation?: string): void {
      if (!challenge) return;
      const { seat, choice } = challenge;
      if (steals) settle({ seat, ...choice, equation, wrong: !equation || undefined });
      // A judge may have given the turn its calculation meanwhile.
      else if (last?.equation || last?.wrong) settle({ seat });
      else settle({ seat, answer: equation, wrong: !equation || undefined });
    },
  };
}
