import { Icon } from "../../shared/ui/Icon";
import { Badge } from "../../shared/ui/Notice";
import { SeatMark } from "../../shared/ui/SeatMark";
import { type Sheet, useDay } from "../day/day";
import { goneFrom } from "../game/gone";
import { turnWords } from "../game/words";
import { TableKind } from "../tablets/contact";

export function Tile({ sheet }: { sheet: Sheet }) {
  const { contacts, conflicts, player, openGame } = useDay();
  const { game_id: id, table } = sheet;
  const { status, totals } = sheet.live ?? sheet;
  return (
    <li>
      <button type="button" class={`table-card tile tile-${status}`} onClick={() => openGame(id)}>
        <span class="table-card-head">
          <b class="tile-name">Table {table}</b>
          {status === "complete" ? (
            <Badge tone="good" icon="check">
              Finished
            </Badge>
          ) : (
            <TableKind table={table} />
          )}
        </span>
        {sheet.room && <bdi class="soft small">{sheet.room}</bdi>}
        {sheet.seats.map(({ name, player_id }, i) => (
          <span key={player_id ?? "stand-in"} class="tile-seat">
            <SeatMark seat={i + 1} />
            <bdi>{name}</bdi>
            <b>{status === "ready" ? "–" : totals[i]}</b>
          </span>
        ))}
        <span class="tile-foot">
          {status === "playing" && (
            <b>
              <Icon name="play" />{" "}
              {sheet.next_turn ? turnWords(sheet.next_turn, sheet.seats.length, sheet.turns_each) : "Playing"}
            </b>
          )}
          {status === "ready" && (contacts.has(table) ? "Not begun" : `Waiting for sheet ${sheet.number}`)}
          {status === "complete" && (sheet.paper ? `From paper sheet ${sheet.number}` : "Scored turn by turn")}
        </span>
        {status === "playing" && goneFrom(sheet, player).length > 0 && (
          <Badge tone="warn" icon="warning">
            A child has left: end it early
          </Badge>
        )}
        {conflicts.some(({ game_id }) => game_id === id) && (
          <Badge tone="warn" icon="warning">
            Entries to settle
          </Badge>
        )}
      </button>
    </li>
  );
}
