import type { Schema } from "../../shared/api/types";
import { reveal } from "../../shared/data/action";
import { Card } from "../../shared/page/blocks";
import { Button } from "../../shared/ui/Button";
import { Name } from "../../shared/ui/Name";
import { Paged } from "../../shared/ui/Paged";
import { count, some } from "../../shared/words";
import { type Reseating, useDay } from "../day/day";
import { PrintLink } from "../print/PrintLink";

type Move = Schema<"Move">;

export function isReseating(reply: unknown): reply is Reseating {
  const { moved, voided_game_ids: voided } = (reply ?? {}) as Partial<Reseating>;
  return Boolean(moved?.length || voided?.length);
}

function inWords({ from_table: from, to_table: to, bye }: Move): string {
  if (bye) return "now sits this round out";
  if (to === null) return from === null ? "no longer plays" : `leaves table ${from}`;
  if (from === null) return `joins table ${to}`;
  return from === to ? `stays at table ${to}, with a new sheet` : `moves from table ${from} to table ${to}`;
}

/** A child who moved twice in a round is told once: from where they first sat to where they sit now. */
function netMoves(changes: Reseating[]): Move[] {
  const moves = new Map<string, Move>();
  for (const move of changes.flatMap(({ moved }) => moved)) {
    const key = `${move.round} ${move.player_id}`;
    moves.set(key, { ...move, from_table: (moves.get(key) ?? move).from_table });
  }
  return [...moves.values()].sort((a, b) => a.round - b.round);
}

/** Who moved and which sheets to reprint, since the organizer last said that they had dealt with it. */
export function Moves({ changes, onDone }: { changes: Reseating[]; onDone(): void }) {
  const { sheet, player } = useDay();
  const sheetsOf = (ids: string[]) =>
    [...new Set(ids)].flatMap((id) => sheet.get(id) ?? []).sort((a, b) => a.number - b.number);
  const stale = sheetsOf(changes.flatMap((change) => change.voided_game_ids)).filter((s) => s.status === "void");
  const fresh = sheetsOf(changes.flatMap((change) => change.new_game_ids)).filter((s) => s.status !== "void");
  const numbers = (sheets: typeof stale) =>
    `${sheets.length === 1 ? "sheet" : "sheets"} ${some(
      sheets.map(({ number }) => number),
      20,
    )}`;
  return (
    <div key={changes.length} class="screen-only" ref={reveal} role="status">
      <Card top class="card-attention" icon="swap" title="The seating changed">
        <Paged items={netMoves(changes)} size={12} what="moves">
          {(page) => (
            <ul class="moves">
              {page.map((move) => (
                <li key={`${move.round} ${move.player_id}`}>
                  <span class="soft">Round {move.round}:</span> <Name of={player.get(move.player_id) ?? move} />{" "}
                  {inWords(move)}.
                </li>
              ))}
            </ul>
          )}
        </Paged>
        <div class="spread">
          <p>
            {stale.length > 0 && `Throw away ${numbers(stale)}. `}
            {fresh.length > 0 && `Print ${numbers(fresh)}. `}
            Tablets that are connected know already.
          </p>
          <div class="row">
            {fresh.length > 0 && (
              <PrintLink what="sheets" games={fresh.map((s) => s.game_id)} class="button-sunny">
                {`Print ${count(fresh.length, "new sheet")}`}
              </PrintLink>
            )}
            <Button onClick={onDone}>Got it</Button>
          </div>
        </div>
      </Card>
    </div>
  );
}
