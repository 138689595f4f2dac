import type { VNode } from "preact";
import type { Schema } from "../shared/api/types";
import { inPages } from "../shared/lists";
import { roomOf } from "../shared/rooms";
import { Fit } from "../shared/ui/Fit";
import { Logo } from "../shared/ui/Logo";
import { Qr } from "../shared/ui/Qr";
import type { Day, Tournament } from "./day";
import { Page } from "./Page";
import "./table-cards.css";

export interface Table {
  number: number;
  pass?: Schema<"Pass">;
}

/** Each table that has a game or a pass, with its narrowest pass. An all-tables pass is never left lying on one. */
export function tablesOf({ sheets, passes }: Day): Table[] {
  const seated = sheets.filter((sheet) => sheet.status !== "void").map((sheet) => sheet.table);
  const narrowestFirst = [...passes].sort((a, b) => a.tables.length - b.tables.length);
  return [...new Set([...seated, ...passes.flatMap((pass) => pass.tables)])]
    .sort((a, b) => a - b)
    .map((number) => ({ number, pass: narrowestFirst.find((pass) => pass.tables.includes(number)) }));
}

function Card({ table: { number, pass }, tournament }: { table: Table; tournament: Tournament }) {
  return (
    <section class="table-card">
      <div class="table-card-number">
        <Logo />
        <h2>
          Table <strong class={`digits-${String(number).length}`}>{number}</strong>
        </h2>
        <Fit class="table-card-event">
          <b>{roomOf(tournament, number)}</b>
          {tournament.name}
        </Fit>
      </div>
      {pass && (
        <div class="table-card-pass">
          <h3>Scorekeeper: scan to begin</h3>
          <Qr text={pass.url} label={`QR code for table ${number}`} />
          <Fit class="table-card-address">
            Or open <b>{pass.url.split("#")[0]}</b> and type
          </Fit>
          <Fit class="table-card-code">
            {inPages([...pass.code], 4).map((letters, i) => (
              <span key={i}>{letters.join("")}</span>
            ))}
          </Fit>
        </div>
      )}
    </section>
  );
}

export function tableCards(day: Day): VNode[] {
  return inPages(tablesOf(day), 2).map((tables) => (
    <Page key={tables[0]?.number}>
      <div class="cards table-cards">
        {tables.map((table) => (
          <Card key={table.number} table={table} tournament={day.tournament} />
        ))}
      </div>
    </Page>
  ));
}
