import { Name } from "../../shared/ui/Name";
import { Notice } from "../../shared/ui/Notice";
import { Paged } from "../../shared/ui/Paged";
import { capitalized, childCount, count, names, score } from "../../shared/words";
import { sheetsName, startedRound, useDay } from "../day/day";
import { StartRound } from "../seating/StartRound";
import { byChild, disturbs, movesInWords, type Reseating } from "./reseating";

/** Which sheets a change would change, and who it would move. The children come last, since their list can fill the window. */
export function Effects({ effects }: { effects: Reseating }) {
  const day = useDay();
  if (!disturbs(effects)) {
    return day.sheets.length > 0 ? <Notice tone="good">Nobody moves, and every sheet stays good.</Notice> : null;
  }
  const sheetsOf = (ids: string[]) => ids.flatMap((id) => day.sheet.get(id) ?? []);
  const [voided, restored] = [sheetsOf(effects.voided_game_ids), sheetsOf(effects.new_game_ids)];
  const fresh = effects.new_game_ids.length - restored.length;
  const children = byChild(effects.moved);
  const next = startedRound(day) + 1;
  return (
    <>
      {voided
        .filter(({ status }) => status !== "ready")
        .map(({ game_id, number, seats, totals }) => (
          <Notice key={game_id} tone="bad">
            <b>Sheet {number} has a score, which would stop counting:</b> {names(seats)}, {score(totals)}.
          </Notice>
        ))}
      {[...new Set(effects.left_waiting.map(({ round }) => round))].map((round) => (
        <Notice key={round} tone="warn" icon="clock">
          <b>
            {names(
              effects.left_waiting
                .filter((child) => child.round === round)
                .map((child) => day.player.get(child.player_id) ?? child),
            )}{" "}
            would have no table in round {round}.
          </b>{" "}
          You can find one afterwards, from the to-do list.
        </Notice>
      ))}
      {voided.length + effects.new_game_ids.length > 0 && (
        <Notice icon="sheet">
          {voided.length > 0 && `${capitalized(sheetsName(voided))} would be out of date. `}
          {restored.length > 0 && `${capitalized(sheetsName(restored))} would count again. `}
          {fresh > 0 && `You would print ${count(fresh, "new sheet")}.`}
        </Notice>
      )}
      {voided.some(({ round }) => round === next) && (
        <div class="spread">
          <p class="soft small">Already playing round {next}? Start it first, to keep its games.</p>
          <StartRound number={next} quiet />
        </div>
      )}
      {children.length > 0 && (
        <div>
          <h3>This changes the seating for {childCount(children.length)}</h3>
          <Paged items={children} size={8} what="children">
            {(page) => (
              <ul class="lines">
                {page.map(([id, moves]) => (
                  <li key={id}>
                    <Name of={day.player.get(id) ?? moves[0] ?? { name: "" }} /> {movesInWords(moves)}
                  </li>
                ))}
              </ul>
            )}
          </Paged>
        </div>
      )}
    </>
  );
}
