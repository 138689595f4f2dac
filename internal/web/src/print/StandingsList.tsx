import type { VNode } from "preact";
import { inPages, upTo } from "../shared/lists";
import { attended, prizePlace, type Standing } from "../shared/results/awards";
import { ordinalWord, tieWords } from "../shared/results/wording";
import { Fit } from "../shared/ui/Fit";
import { ordinal, wholeName } from "../shared/words";
import type { Day } from "./day";
import { Foot, Head, Page, Provisional } from "./Page";
import "./standings-list.css";

/** In millimetres, as page.css and standings-list.css have them. */
const room = 203;
const headings = 19;
const rowHeight = 8;
const mostRoundsBeside = 5;

interface Part {
  title: string;
  rows: Standing[];
}

/** Small divisions share a page, and only one that is too long for a page is split. */
function paginate({ standings }: Day): Part[][] {
  const pages: Part[][] = [];
  let left = 0;
  for (const division of attended(standings)) {
    for (const [i, rows] of inPages(division.rows, Math.floor((room - headings) / rowHeight)).entries()) {
      const height = headings + rows.length * rowHeight;
      if (height > left) {
        pages.push([]);
        left = room;
      }
      pages[pages.length - 1]?.push({ title: i ? `${division.name}, continued` : division.name, rows });
      left -= height;
    }
  }
  return pages;
}

function Remark({ row }: { row: Standing }) {
  const prize = prizePlace(row);
  const why = row.guest ? "Guest" : row.status === "withdrawn" ? "Withdrew" : tieWords(row.decided_by);
  return (
    <Fit>
      {prize ? <b>{ordinalWord(prize)} place</b> : row.ribbon && "Participant"} {why && <small>{why}</small>}
    </Fit>
  );
}

function Division({ part, rounds, schools }: { part: Part; rounds: number; schools: boolean }) {
  const beside = rounds <= mostRoundsBeside;
  return (
    <section class="ranking">
      <h3>
        <Fit class="ranking-title">{part.title}</Fit>
      </h3>
      <table class="list">
        <thead>
          <tr>
            <th class="ranking-place">Place</th>
            <th>Name</th>
            {schools && <th class="ranking-school">School</th>}
            {beside ? (
              upTo(rounds).map((round) => (
                <th key={round} class="list-number ranking-round" aria-label={`Round ${round}`}>
                  R{round}
                </th>
              ))
            ) : (
              <th class="ranking-rounds">Rounds</th>
            )}
            <th class="list-number">Total</th>
            <th class="ranking-ribbon">Ribbon</th>
          </tr>
        </thead>
        <tbody>
          {part.rows.map((row) => (
            <tr key={row.player_id}>
              <td>
                {row.place ? ordinal(row.place) : "–"} {row.tied_with > 0 && <small>tie</small>}
              </td>
              <th scope="row">
                <Fit>{wholeName(row)}</Fit>
              </th>
              {schools && (
                <td class="list-small">
                  <Fit>{row.school}</Fit>
                </td>
              )}
              {beside ? (
                upTo(rounds).map((round) => (
                  <td key={round} class="list-number">
                    {row.round_scores[round - 1] ?? "–"}
                  </td>
                ))
              ) : (
                <td class="list-small">
                  <Fit>{row.round_scores.map((score) => score ?? "–").join(", ")}</Fit>
                </td>
              )}
              <td class="list-number list-strong">{row.total}</td>
              <td class="list-small">
                <Remark row={row} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function standingsList(day: Day): VNode[] {
  const { tournament, standings } = day;
  const schools = new Set(attended(standings).flatMap(({ rows }) => rows.map((row) => row.school))).size > 1;
  const pages = paginate(day);
  return pages.map((parts, i) => (
    <Page key={parts[0]?.rows[0]?.player_id}>
      <Head tournament={tournament} title={standings.final ? "Final standings" : "Standings"}>
        <Provisional final={standings.final} />
      </Head>
      {parts.map((part) => (
        <Division key={part.title} part={part} rounds={tournament.round_count} schools={schools} />
      ))}
      <Foot page={i + 1} of={pages.length}>
        {standings.final ? "Places go by total points." : standings.note}
      </Foot>
    </Page>
  ));
}
