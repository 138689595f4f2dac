import { api } from "../../shared/api/session";
import type { Game, Schema } from "../../shared/api/types";
import { Loaded, useLoad } from "../../shared/data/load";
import { Badge } from "../../shared/ui/Notice";
import { moment, score } from "../../shared/words";
import { senderOf } from "./words";

type Entry = Schema<"Entry">;

const kinds: Record<Entry["kind"], string> = {
  start: "Who starts",
  roll: "A roll",
  turn: "A turn",
  challenge: "A challenge",
  undo: "An undo",
  correction: "A correction",
  challenge_correction: "A corrected challenge",
  challenge_removal: "A challenge taken away",
  insertion: "An inserted turn",
  removal: "A turn removed",
  result: "Paper totals",
  clear_result: "Paper totals taken away",
  end: "An early end",
};
const standings = { replaced: "Replaced", held: "Held", dismissed: "Not used" };

/** A held entry's body is whatever was sent, so nothing about its shape is taken on trust. */
function details({ body, turn }: Entry): string {
  const { dice, square, equation, pass, totals } = (body ?? {}) as Record<string, unknown>;
  return [
    turn && `turn ${turn}`,
    Array.isArray(dice) && `dice ${dice.join("·")}`,
    typeof square === "number" && `square ${square}`,
    typeof equation === "string" && equation,
    pass === true && "no move",
    Array.isArray(totals) && score(totals),
  ]
    .filter(Boolean)
    .join(", ");
}

export function Log({ game }: { game: Game }) {
  const log = useLoad(
    ["log", game.id, game.version, game.status],
    () => api.get("/games/{id}/log", { path: { id: game.id } }),
    { keepLast: true },
  );
  return (
    <Loaded load={log} wait="Loading the log…">
      {({ items }) =>
        items.length === 0 ? (
          <p class="soft">Nothing has been entered for this game yet.</p>
        ) : (
          <ol class="lines">
            {items.map((entry) => (
              <li key={entry.id} class="spread tight">
                <p>
                  <b>{kinds[entry.kind]}</b> {details(entry)}{" "}
                  {entry.standing !== "applied" && <Badge tone="warn">{standings[entry.standing]}</Badge>}
                </p>
                <span class="soft small">
                  {senderOf(entry)} · {moment(entry.at)}
                </span>
              </li>
            ))}
          </ol>
        )
      }
    </Loaded>
  );
}
