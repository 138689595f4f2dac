import { useReducer, useState } from "preact/hooks";
import type { Attempt, Claimed } from "../../shared/game/attempt";
import type { Blanks } from "../../shared/game/EquationKeypad";
import { browserStore } from "../../shared/storage";
import { isScoringTab } from "../state/tab";
import type { Tablet } from "../state/tablet";

const key = "contig.score.children";

/** A challenge that has been made, and waits for a calculation. */
export interface OpenChallenge {
  turnId: string;
  seat: number;
  /** The challenger's square, when the dice were passed. */
  choice?: Claimed;
  blanks?: Blanks;
}

/** What the table knows of one game that the game's log does not. */
export interface GameMemory {
  realDice?: boolean;
  practiced?: boolean;
  /** Each seat's die, where they roll to start. */
  startRolls?: number[];
  /** The turn being taken, and the name that `standing` gives it. */
  turn?: { key: string; attempt: Attempt };
  /** The screen's rolls by turn, so that a turn which a judge takes back is played with the same dice. */
  rolls?: Record<string, number[]>;
  /** When the latest turn was entered. */
  playedAt?: number;
  challenge?: OpenChallenge;
}

/** A call for a judge. */
export interface Hand {
  id: string;
  gameId: string;
  at: number;
  stoppedClock: boolean;
  /** The server has it. */
  heard?: boolean;
}

interface Kept {
  games: Record<string, GameMemory>;
  /** The last table's choice, which the next is offered. */
  realDice: boolean;
  hand?: Hand;
  /** Hands that were lowered here, of which the server has not been told. */
  lowered: Hand[];
  /** Wrong tries at the judge's PIN, and the time of the last. */
  misses: number;
  missedAt: number;
}

/** All that the children's table keeps of its own. Each change is stored before it is drawn. It holds no names. */
export class Memory {
  kept: Kept = { games: {}, realDice: false, lowered: [], misses: 0, missedAt: 0, ...browserStore.get(key, {}) };

  constructor(
    private readonly tablet: Tablet,
    private readonly onChange: () => void,
  ) {}

  save(change: Partial<Kept>): void {
    if (!isScoringTab()) return;
    this.kept = { ...this.kept, ...change };
    browserStore.set(key, this.kept);
    this.onChange();
  }

  of(gameId: string): GameMemory {
    return this.kept.games[gameId] ?? {};
  }

  saveGame(gameId: string, change: Partial<GameMemory>): void {
    const games = Object.entries(this.kept.games).filter(([id]) => id in this.tablet.saved.games);
    this.save({ games: { ...Object.fromEntries(games), [gameId]: { ...this.of(gameId), ...change } } });
  }
}

export function useMemory(tablet: Tablet): Memory {
  const [, redraw] = useReducer<number, void>((drawn) => drawn + 1, 0);
  return useState(() => new Memory(tablet, redraw))[0];
}
