import type { Game, Schema, Turn } from "../../shared/api/types";
import { actorName, dotted } from "../../shared/words";
import { absenceWords } from "../paper/absences";

/** "Turn 7 of 10", counted for each child as the tablet does. */
export function turnWords(number: number, seats: number, turnsEach?: number): string {
  return turnsEach ? `Turn ${Math.ceil(number / seats)} of ${turnsEach}` : `Turn ${number}`;
}

export function gameState(game: Game): string {
  if (game.status === "void") return "Void: it does not count";
  if (game.paper) return dotted("Finished, with totals from paper", absenceWords(game.seats, game));
  if (game.ended_early) return dotted("Ended early", absenceWords(game.seats, game));
  if (game.status === "ready") return "Not begun";
  return game.next ? turnWords(game.next.number, game.seats.length, game.rules.turns) : "Finished";
}

/** What the child did, in a few words. */
export function moveWords({ verdict, square, equation }: Turn): string {
  if (verdict === "pass") return "no move";
  if (verdict === "timeout") return "out of time";
  const claim = equation?.includes("=")
    ? equation
    : [equation, square].filter((part) => part !== undefined).join(" = ");
  return verdict === "valid" ? claim : claim ? `${claim} (wrong)` : "wrong";
}

/** Who sent an entry. Two tablets can share a pass, so a tablet is named too, as its own menu names it. */
export function senderOf({ actor, tablet }: Schema<"Entry">): string {
  return tablet ? `${actorName(actor)}, on tablet ${tablet}` : actorName(actor);
}
