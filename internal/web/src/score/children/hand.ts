// The table's side of a call for a judge.

import { useEffect } from "preact/hooks";
import { ApiError } from "../../shared/api/client";
import { startClock, stopClock } from "../../shared/game/attempt";
import { uuid } from "../../shared/uuid";
import { setHand, usePolling } from "../judge/calls";
import type { Tablet } from "../state/tablet";
import type { Hand, Memory } from "./memory";

const pollMs = 2_000;

/** Stops the clock, whether or not anyone can be told. */
export function raiseHand(memory: Memory, gameId: string): void {
  if (memory.kept.hand) return;
  const { turn } = memory.of(gameId);
  memory.save({ hand: { id: uuid(), gameId, at: Date.now(), stoppedClock: turn?.attempt.since !== undefined } });
  if (turn) memory.saveGame(gameId, { turn: { ...turn, attempt: stopClock(turn.attempt) } });
}

export function lowerHand(memory: Memory): void {
  const { hand, lowered } = memory.kept;
  if (hand) memory.save({ hand: undefined, lowered: [...lowered, hand] });
}

/** Takes back a call that was a slip. The clock counts the time since, so it gains nobody a pause. */
export function takeBackCall(memory: Memory, { gameId, at, stoppedClock }: Hand): void {
  const { turn } = memory.of(gameId);
  if (turn && stoppedClock) memory.saveGame(gameId, { turn: { ...turn, attempt: startClock(turn.attempt, at) } });
  lowerHand(memory);
}

async function report(tablet: Tablet, memory: Memory): Promise<void> {
  for (const hand of memory.kept.lowered) {
    await setHand(tablet, hand, false).catch((error: unknown) => {
      if (!(error instanceof ApiError) || error.temporary || error.status === 401) throw error;
    });
    memory.save({ lowered: memory.kept.lowered.filter(({ id }) => id !== hand.id) });
  }
  const { hand } = memory.kept;
  // The turns go first. A judge who mended a game that lacked some would give it two versions.
  if (!hand || tablet.outbox.of(hand.gameId).some(({ state }) => state === "waiting")) return;
  const { raised, game_version } = await setHand(tablet, hand, true);
  if (memory.kept.hand?.id !== hand.id) return;
  const stored = tablet.saved.games[hand.gameId];
  const hasTheMend = !stored || stored.held || stored.game.version >= game_version;
  if (!raised && hasTheMend) memory.save({ hand: undefined });
  else if (!raised) tablet.retry();
  else if (!hand.heard) memory.save({ hand: { ...hand, heard: true } });
}

/** Tells the server of the table's hand. One that is lowered elsewhere comes down here once the game has caught up. */
export function useHandReports(tablet: Tablet, memory: Memory): void {
  const { hand, lowered } = memory.kept;
  const reportNow = usePolling(Boolean(hand) || lowered.length > 0, pollMs, () => report(tablet, memory));
  // biome-ignore lint/correctness/useExhaustiveDependencies: a hand that goes up or down is reported at once
  useEffect(reportNow, [hand?.id]);
}
