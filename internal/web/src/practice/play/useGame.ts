import { useEffect, useState } from "preact/hooks";
import type { Game, Schema } from "../../shared/api/types";
import { useWork } from "../../shared/practice/asking";
import { api } from "../client";
import { latest } from "./story";

/** Long enough for a child to see their own mark land first. */
const thinkingMs = 700;

export type Play = ReturnType<typeof useGame>;

/**
 * A game and the things to do in it. The game is read again after every write, failed or not, so a lost reply never
 * leaves the screen behind the server. A turn is sent without its dice, so sending it twice is refused.
 */
export function useGame(first: Game) {
  const [game, setGame] = useState(first);
  /** The version at which the computer last found nothing to do. */
  const [idleAt, setIdleAt] = useState(-1);
  const { busy, failure, run } = useWork();
  const path = { id: first.id };

  async function read(): Promise<Game> {
    const fresh = await api.get("/games/{id}", { path });
    setGame(fresh);
    return fresh;
  }
  const write = (work: () => Promise<unknown>) => run(() => work().finally(read));

  const computer = game.seats.find((seat) => seat.computer)?.seat;
  const mayChallenge = game.challengeable && latest(game)?.seat !== computer;
  const thinking =
    computer !== undefined &&
    game.status !== "ready" &&
    idleAt !== game.version &&
    (game.next?.seat === computer || mayChallenge);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the version stands for the whole game
  useEffect(() => {
    if (!thinking || busy || failure) return;
    const act = async () => {
      const move = await api.post("/games/{id}/computer", { path, body: { version: game.version } });
      if (move.did === "nothing") setIdleAt(move.game.version);
      setGame(move.game);
    };
    const timer = setTimeout(() => run(act), thinkingMs);
    return () => clearTimeout(timer);
  }, [thinking, busy, failure, game.version]);

  /** Against the computer it goes back to the child's own last turn, which the computer would otherwise just answer again. */
  async function undo(): Promise<void> {
    const own = computer && game.turns.filter((turn) => turn.seat !== computer).pop();
    do await api.post("/games/{id}/undo", { path });
    while (own && !game.ended_early && (await read()).turns.length >= own.number);
  }

  return {
    game,
    busy,
    failure,
    thinking,
    againstComputer: computer !== undefined,
    canUndo: game.ended_early || game.turns.some((turn) => turn.seat !== computer),
    refresh: () => run(read),
    start: (first_seat: number) => write(() => api.post("/games/{id}/start", { path, body: { first_seat } })),
    roll: (dice?: number[]) => write(() => api.post("/games/{id}/rolls", { path, body: { dice } })),
    turn: (body: Schema<"TurnBody">) => write(() => api.post("/games/{id}/turns", { path, body })),
    challenge: (body: Schema<"ChallengeBody">) => write(() => api.post("/games/{id}/challenges", { path, body })),
    end: () => write(() => api.post("/games/{id}/end", { path })),
    undo: () => write(undo),
  };
}
