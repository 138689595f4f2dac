import { replaceFragment } from "../shared/fragment";
import { byName, inEvenPages, upTo } from "../shared/lists";
import { attended, isExpected } from "../shared/results/awards";
import { roundName } from "../shared/rooms";
import { Fit } from "../shared/ui/Fit";
import { Empty } from "../shared/ui/Notice";
import { isolated, wholeName } from "../shared/words";
import { currentRound, type Day } from "./day";
import { Pager, usePaging } from "./Pager";
import "./seating.css";

const perPage = 30;
const secondsPerPage = 12;

interface Place {
  id: string;
  name: string;
  table?: number;
  room?: string;
}

/** Everyone with a table or expecting one. Two children of one name are told apart by number, division and school. */
function places(day: Day, round: number): Place[] {
  const sheets = day.sheets.filter((sheet) => sheet.round === round);
  const tables = new Map(sheets.flatMap((sheet) => sheet.seats.map((seat) => [seat.player_id, sheet] as const)));
  const children = attended(day.standings)
    .flatMap((division) => division.rows.map((row) => ({ ...row, division: division.name })))
    .filter((row) => tables.has(row.player_id) || isExpected(row));
  return children
    .map(({ player_id, name, namesake, division, school }) => ({
      id: player_id,
      name: namesake
        ? `${wholeName({ name: isolated(name), namesake })} (${[division, school].filter(Boolean).join(", ")})`
        : name,
      table: tables.get(player_id)?.table,
      room: tables.get(player_id)?.room,
    }))
    .sort(byName);
}

function initial(place: Place | undefined): string {
  return isolated(place?.name.match(/\P{Cf}/u)?.[0].toUpperCase() ?? "");
}

export function Seating({ day, round, chosen }: { day: Day; round: number; chosen: boolean }) {
  const pages = round > 0 ? inEvenPages(places(day, round), perPage) : [];
  const paging = usePaging(pages.length, secondsPerPage);
  const page = pages[paging.index];
  if (!page) {
    return (
      <Empty icon="people" title="Welcome! Tables are coming soon">
        <p>Seat the first round at the desk, and every child's table will appear here.</p>
      </Empty>
    );
  }
  const columns = page.length > 16 ? 3 : 2;
  const rows = Math.ceil(page.length / columns);
  return (
    <>
      <div class="view-head">
        <h2>{roundName(day.tournament, round)}: find your table</h2>
        {pages.length > 1 && (
          <p class="seating-range">
            Names {initial(page[0])} to {initial(page[page.length - 1])}
          </p>
        )}
      </div>
      <ul class={`view-body seating seating-${columns}`} style={{ "--rows": rows }}>
        {page.map((place) => (
          <li key={place.id}>
            <Fit class="seating-name">{place.name}</Fit>
            {place.room && <Fit class="seating-room">{place.room}</Fit>}
            {place.table ? (
              <span class="seating-table">
                <span class="visually-hidden">Table </span>
                {place.table}
              </span>
            ) : (
              <span class="seating-out">Sits out</span>
            )}
          </li>
        ))}
      </ul>
      <div class="view-foot">
        <label>
          Show
          <select
            class="control"
            aria-label="Show"
            value={chosen ? round : ""}
            onChange={(event) => replaceFragment({ round: event.currentTarget.value })}
          >
            <option value="">The current round ({currentRound(day)})</option>
            {upTo(day.tournament.rounds_seated).map((number) => (
              <option key={number} value={number}>
                Round {number}
              </option>
            ))}
          </select>
        </label>
        <Pager paging={paging} />
      </div>
    </>
  );
}
