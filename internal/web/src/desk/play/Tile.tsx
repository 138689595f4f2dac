import { api } from "../../shared/api/session";
import { useLoad } from "../../shared/data/load";
import { Icon } from "../../shared/ui/Icon";
import { Badge } from "../../shared/ui/Notice";
import { SeatMark } from "../../shared/ui/SeatMark";
import { type Sheet, useDay } from "../day/day";
import { goneFrom } from "../game/gone";
import { turnWords } from "../game/words";
import { TableKind } from "../tablets/contact";
import { usePaced } from "./usePaced";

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
          {status === "playing" && <Turn id={id} version={sheet.version} />}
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

/** The list of sheets has no turns, so only the games in play that are on the screen are fetched whole. */
function Turn({ id, version: latest }: { id: string; version: number }) {
  const playing = useDay().sheets.filter(({ status }) => status === "playing").length;
  // However many tables are playing, the desk fetches only two or three games a second.
  const version = usePaced(latest, Math.min(400 * playing, 20_000));
  const game = useLoad(["game", id, version], () => api.get("/games/{id}", { path: { id } }), { keepLast: true }).data;
  return (
    <b>
      <Icon name="play" /> {game ? turnWords(game) : "Playing"}
    </b>
  );
}
