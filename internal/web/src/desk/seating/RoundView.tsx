import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../shared/api/session";
import type { Schema } from "../../shared/api/types";
import { Loaded, useLoad } from "../../shared/data/load";
import { Opens } from "../../shared/forms/actions";
import { Search } from "../../shared/forms/inputs";
import { matcher } from "../../shared/lists";
import { Card } from "../../shared/page/blocks";
import { roundName, roundTime } from "../../shared/rooms";
import { Button } from "../../shared/ui/Button";
import { Empty, Notice } from "../../shared/ui/Notice";
import { Paged } from "../../shared/ui/Paged";
import { SeatMark } from "../../shared/ui/SeatMark";
import { count, isolated, wholeName } from "../../shared/words";
import { type Sheet, useDay } from "../day/day";
import { TableKind } from "../tablets/contact";
import { AddTable, RoundActions, SwapDialog } from "./ByHand";

type Round = Schema<"Round">;

export function RoundView({ number }: { number: number }) {
  const day = useDay();
  const sheets = day.sheets.filter((sheet) => sheet.round === number).sort((a, b) => a.table - b.table);
  const round = useLoad([...day.rosterKey, "round", number], () =>
    api.get("/tournaments/{id}/rounds/{number}", { path: { ...day.path, number } }),
  );
  const [search, setSearch] = useState("");
  const [picked, setPicked] = useState<string[]>([]);
  const matches = matcher(search);
  const found = sheets.filter(({ seats }) => seats.some(({ name }) => matches(name)));
  const over = sheets.length > 0 && sheets.every(({ status }) => status === "complete");
  const first = day.player.get(picked[0] ?? "");

  function child(id: string, locked = false) {
    return (
      <button
        type="button"
        class="seat-name"
        aria-pressed={picked.includes(id)}
        disabled={locked || day.tournament.final}
        onClick={() => setPicked(picked.includes(id) ? [] : [...picked, id])}
      >
        <bdi>{wholeName(day.player.get(id) ?? { name: "" })}</bdi>
      </button>
    );
  }

  return (
    <Loaded load={round} wait="Loading the round…">
      {(data) => (
        <>
          {roundTime(day.tournament, number) && <h3 class="card-title">{roundName(day.tournament, number)}</h3>}
          <Compromises round={data} />
          {data.table_notes.map((note) => (
            <Notice key={note}>{note}</Notice>
          ))}
          {data.waiting.length + data.byes.length > 0 && (
            <Card title="Without a table in this round" icon="people">
              <ul class="row tight unseated">
                {[...data.waiting, ...data.byes].map((id) => (
                  <li key={id}>
                    {child(id)}{" "}
                    <span class="soft small">
                      {data.byes.includes(id)
                        ? "sits out, for their average"
                        : over
                          ? "missed this round"
                          : "is waiting"}
                    </span>
                  </li>
                ))}
              </ul>
              {!day.tournament.final && (
                <div class="row">
                  <Opens icon="plus" dialog={(close) => <AddTable round={data} onClose={close} />}>
                    Add a table
                  </Opens>
                </div>
              )}
            </Card>
          )}
          {sheets.length > 12 && (
            <div class="row">
              <Search label="Find a child" value={search} onValue={setSearch} />
            </div>
          )}
          {found.length === 0 && (
            <Empty icon="search" title="No table to show">
              <p>{search ? "Try fewer letters, or another round." : "Add a table for the children who are waiting."}</p>
            </Empty>
          )}
          <Paged items={found} size={48} what="tables" filter={search}>
            {(page) => (
              <ul class="tiles">
                {page.map((sheet) => (
                  <Table key={sheet.game_id} sheet={sheet} child={child} />
                ))}
              </ul>
            )}
          </Paged>
          {!day.tournament.final && <RoundActions round={data} />}
          {picked.length === 1 && first && (
            <div class="swap-bar spread" role="status">
              <p>Now choose who swaps with {isolated(wholeName(first))}.</p>
              <Button size="small" onClick={() => setPicked([])}>
                Never mind
              </Button>
            </div>
          )}
          {picked.length === 2 && <SwapDialog round={number} ids={picked} onClose={() => setPicked([])} />}
        </>
      )}
    </Loaded>
  );
}

function Table({ sheet, child }: { sheet: Sheet; child(id: string, locked: boolean): ComponentChildren }) {
  const { player, tournament } = useDay();
  const divisions = new Set(sheet.seats.flatMap((seat) => player.get(seat.player_id ?? "")?.division ?? []));
  const begun = sheet.status !== "ready";
  return (
    <li class="table-card">
      <div class="table-card-head">
        <h3>Table {sheet.table}</h3>
        <TableKind table={sheet.table} />
      </div>
      <ol>
        {sheet.seats.map(({ player_id: id }, i) => (
          <li key={id ?? "stand-in"}>
            <SeatMark seat={i + 1} />
            {id ? child(id, begun) : <span class="seat-name soft">A stand-in</span>}
            {i === 0 && tournament.first_turn === "balanced" && <span class="soft small">starts</span>}
          </li>
        ))}
      </ol>
      <p class="soft small">
        {[
          ...(sheet.room ? [sheet.room] : []),
          ...divisions,
          `Sheet ${sheet.number}`,
          ...(begun ? [sheet.status === "playing" ? "Begun" : "Played"] : []),
        ].join(" · ")}
      </p>
    </li>
  );
}

function Compromises({ round: { compromises } }: { round: Round }) {
  if (compromises.length === 0) return <Notice tone="good">No rematches, and no compromises.</Notice>;
  const rematches = compromises.filter(({ kind }) => kind === "rematch");
  const ordered = [...rematches, ...compromises.filter(({ kind }) => kind !== "rematch")];
  return (
    <Notice tone={rematches.length > 0 ? "warn" : "info"}>
      <details open={compromises.length <= 3}>
        <summary class="summary-snug">
          {rematches.length > 0 ? count(rematches.length, "rematch", "rematches") : "No rematches"};{" "}
          {count(compromises.length, "compromise")} in this round
        </summary>
        <Paged items={ordered} size={15} what="compromises">
          {(page) => (
            <ul class="bullets">
              {page.map(({ kind, player_ids, message }) => (
                <li key={kind + player_ids}>{message}</li>
              ))}
            </ul>
          )}
        </Paged>
      </details>
    </Notice>
  );
}
