import { useEffect, useState } from "preact/hooks";
import { ApiError } from "../../shared/api/client";
import type { Game, Schema } from "../../shared/api/types";
import { useAction } from "../../shared/data/action";
import type { Load } from "../../shared/data/load";
import { latest } from "../../shared/game/story";
import { api } from "../../shared/practice/player";

/** Long enough for a child to see their own mark land first. */
const thinkingMs = 700;

export type Play = ReturnType<typeof useGame>;

/**
 * A game and the things to do in it. The game is read again after every write, failed or not, so a lost reply never
 * leaves the screen behind the server. A turn is sent without its dice, so sending it twice is refused.
 */
export function useGame(game: Game, load: Load<Game>) {
  /** The version at which the computer last found nothing to do. */
  const [idleAt, setIdleAt] = useState(-1);
  const { busy, error: refusal, run } = useAction();
  const [wroteAt, setWroteAt] = useState(-1);
  // Once the game has moved on, as it has when only the reply was lost, there is nothing for a child to mend.
  const error = refusal && wroteAt === game.version ? new Error(refusal) : load.error;
  const path = { id: game.id };
  function write(work: () => Promise<unknown>) {
    setWroteAt(game.version);
    return run(() => work().finally(load.reload));
  }

  const computer = game.seats.find((seat) => seat.computer)?.seat;
  const mayChallenge = game.challengeable && latest(game)?.seat !== computer;
  const thinking =
    computer !== undefined &&
    game.status !== "ready" &&
    idleAt !== game.version &&
    (game.next?.seat === computer || mayChallenge);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the version stands for the whole game
  useEffect(() => {
    if (!thinking || busy || error) return;
    const act = async () => {
      const move = await api.post("/games/{id}/computer", { path, body: { version: game.version } });
      if (move.did === "nothing") setIdleAt(move.game.version);
    };
    const timer = setTimeout(() => write(act), thinkingMs);
    return () => clearTimeout(timer);
  }, [thinking, busy, error, game.version]);

  /** Against the computer it goes back to the child's own last turn, which the computer would otherwise just answer again. */
  async function undo(): Promise<void> {
    const own = computer && game.turns.filter((turn) => turn.seat !== computer).pop();
    do await api.post("/games/{id}/undo", { path });
    while (own && !game.ended_early && (await api.get("/games/{id}", { path })).turns.length >= own.number);
  }

  /** A turn that has waited for the network is sent only if the game has not moved on without it. */
  async function turn(body: Schema<"TurnBody">, late: boolean, onRefused: () => void): Promise<void> {
    try {
      if (late && (await api.get("/games/{id}", { path })).version !== game.version) return;
      await api.post("/games/{id}/turns", { path, body });
    } catch (failure) {
      if (failure instanceof ApiError && !failure.temporary) onRefused();
      throw failure;
    }
  }

  return {
    game,
    busy,
    /** Why the last write or read failed. Trying again only reads, since the write may have been stored. */
    failure: { error, reload: async () => void (await run(load.reload)) },
    thinking,
    againstComputer: computer !== undefined,
    childHasPlayed: game.turns.some((turn) => turn.seat !== computer),
    start: (first_seat: number) => write(() => api.post("/games/{id}/start", { path, body: { first_seat } })),
    roll: (dice?: number[]) => write(() => api.post("/games/{id}/rolls", { path, body: { dice } })),
    turn: (...sending: Parameters<typeof turn>) => write(() => turn(...sending)),
    challenge: (body: Schema<"ChallengeBody">) => write(() => api.post("/games/{id}/challenges", { path, body })),
    end: () => write(() => api.post("/games/{id}/end", { path })),
    undo: () => write(undo),
  };
}
