import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Game, Schema } from "../../shared/api/types";
import { type Attempt, type Claimed, newAttempt, spent, startClock, stopClock } from "../../shared/game/attempt";
import { useAttempt } from "../../shared/game/useAttempt";
import { browserStore, useStored } from "../../shared/storage";
import { uuid } from "../../shared/uuid";
import type { Play } from "./useGame";

const retryMs = 2_000;

/** What has happened on the screen that the server does not have. It outlives a reload, and lapses when the game changes. */
export interface Draft {
  /** The game's id and version. */
  at: string;
  /** The pending roll, with its clock and the square picked. Its clock is stopped while the roll is taken back. */
  attempt?: Attempt;
  /** The finished turn, until the server has it. */
  due?: Schema<"TurnBody">;
  stealer?: number;
  stolen?: Claimed;
  /** Nobody challenges the last turn. */
  settled?: boolean;
}

type Change = (changes: Partial<Draft>) => void;

export function useDraft(game: Game): [Draft, Change] {
  const at = `${game.id} ${game.version}`;
  const [stored, store] = useStored<Draft>(browserStore, "contig.practice.draft", { at });
  const draft = stored.at === at ? stored : { at };
  return [draft, (changes) => store({ ...draft, ...changes })];
}

export type Turn = ReturnType<typeof useTurn>;

/** A child's turn, from the roll until the server has it. One that ends with no network is sent when that is back. */
export function useTurn(play: Play, draft: Draft, change: Change) {
  const { game } = play;
  const { attempt = newAttempt, due } = draft;
  const roll = play.thinking || draft.attempt ? undefined : game.roll;
  useLayoutEffect(() => {
    if (roll) change({ attempt: startClock({ dice: roll }) });
  });

  const stopped = () => stopClock({ ...attempt, choice: undefined });
  function send(move: Schema<"TurnBody">): void {
    change({ attempt: stopped(), due: { id: uuid(), elapsed_ms: spent(attempt), ...move } });
  }
  const turn = useAttempt({
    // Here the sum is built while the clock runs, so a square that is only picked at zero is a timeout too.
    rules: { ...game.rules, always_calculate: false },
    marks: game.marks,
    seconds: game.rules.seconds ?? undefined,
    sound: true,
    attempt,
    onAttempt: (next) => change({ attempt: next }),
    onTurn: ({ elapsed_ms }) => send({ clock: "expired", elapsed_ms }),
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: nothing else changes while a turn is due
  useEffect(() => {
    if (!due) return;
    const refused = () => change({ due: undefined });
    void play.turn(due, false, refused);
    const timer = setInterval(() => play.turn(due, true, refused), retryMs);
    return () => clearInterval(timer);
  }, [due?.id]);

  return {
    ...turn,
    send,
    /** The screen then rolls the same dice again, with the same time left, so it is no way to fish for better. */
    takeBackRoll: () => change({ attempt: stopped() }),
  };
}
