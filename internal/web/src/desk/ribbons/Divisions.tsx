import { useState } from "preact/hooks";
import type { Schema } from "../../shared/api/types";
import { Search } from "../../shared/forms/inputs";
import { matcher } from "../../shared/lists";
import { Card } from "../../shared/page/blocks";
import { Rosette } from "../../shared/results/Rosette";
import { Button } from "../../shared/ui/Button";
import { Name } from "../../shared/ui/Name";
import { Badge, Empty } from "../../shared/ui/Notice";
import { Paged } from "../../shared/ui/Paged";
import { names, ordinal, score, wholeName } from "../../shared/words";
import { useDay } from "../day/day";

type Standing = Schema<"Standing">;

export function hasPlaceRibbon({ ribbon }: Standing): boolean {
  return ribbon !== null && ribbon !== "participant";
}

export function Divisions({ standings }: { standings: Schema<"Standings"> }) {
  const { players } = useDay();
  const [search, setSearch] = useState("");
  const matches = matcher(search);
  const divisions = standings.divisions
    .map((division) => ({
      ...division,
      rows: division.rows.filter((row) => matches(row.name, row.school, division.name)),
    }))
    .filter(({ rows }) => rows.length > 0);
  return (
    <div class="page-stack">
      {players.length > 30 && (
        <div class="row">
          <Search label="Find a child or a division" value={search} onValue={setSearch} />
        </div>
      )}
      {divisions.length === 0 && (
        <Empty icon="search" title="Nobody by that name">
          <p>Try fewer letters.</p>
        </Empty>
      )}
      <Paged items={divisions} size={8} what="divisions" filter={search}>
        {(page) =>
          page.map(({ id, name, rows }) => (
            <Card key={id} title={<bdi>{name}</bdi>}>
              <Paged items={rows} size={15} what="children" filter={search}>
                {(shown) => (
                  <ol class="lines">
                    {shown.map((row) => (
                      <Line key={row.player_id} row={row} />
                    ))}
                  </ol>
                )}
              </Paged>
            </Card>
          ))
        }
      </Paged>
    </div>
  );
}

function Line({ row }: { row: Standing }) {
  const [open, setOpen] = useState(false);
  return (
    <li>
      <div class="standing">
        <span class="standing-place">
          {hasPlaceRibbon(row) && <Rosette place={row.place ?? undefined} />}
          <span class={hasPlaceRibbon(row) ? "visually-hidden" : undefined}>
            {row.place === null ? "–" : ordinal(row.place)}
          </span>
        </span>
        <div>
          <Name of={row} /> <span class="soft small">{row.school}</span> {row.guest && <Badge>Guest</Badge>}{" "}
          {row.verified && (
            <span class="small saved" title="Contig counted every turn">
              ✓ verified
            </span>
          )}
          {!open && row.tie_notes.length > 0 && <p class="soft small">{row.tie_notes.join(" ")}</p>}
        </div>
        <span class="soft wide-only">{row.round_scores.filter((points) => points !== null).join(" + ")}</span>
        <Button
          size="small"
          class="standing-total"
          aria-label={`${row.total} points for ${wholeName(row)}`}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          {row.total}
        </Button>
      </div>
      {open && <Games row={row} />}
    </li>
  );
}

function Games({ row }: { row: Standing }) {
  const { sheet, openGame } = useDay();
  const rounds = row.round_scores.map((points, i) => ({
    round: i + 1,
    points,
    game: sheet.get(row.game_ids[i] ?? ""),
  }));
  return (
    <div class="standing-games stack tight">
      {rounds.map(({ round, points, game }) => (
        <div key={round} class="standing-game">
          {game ? (
            <p>
              <button type="button" class="name-link" onClick={() => openGame(game.game_id)}>
                Round {round}, table {game.table}
              </button>{" "}
              with {names(game.seats.filter((seat) => seat.player_id !== row.player_id))}
              {game.status !== "ready" && ` (${score((game.live ?? game).totals)}${game.paper ? ", on paper" : ""})`}
            </p>
          ) : (
            <p>Round {round}: no game</p>
          )}
          <b>{points ?? "–"}</b>
        </div>
      ))}
      {row.notes.length > 0 && <p class="soft small">{row.notes.join(" ")}</p>}
    </div>
  );
}
