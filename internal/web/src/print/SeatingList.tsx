import type { VNode } from "preact";
import { inEvenPages, inPages } from "../shared/lists";
import { Fit } from "../shared/ui/Fit";
import { type Choice, chosenRounds, type Day } from "./day";
import { type Itinerary, itineraries } from "./itineraries";
import { Foot, Head, Page } from "./Page";

const rowsPerPage = 25;
const roundsPerPage = 6;

/** A list of one round has room for the partners too. */
function List({ rows, rounds }: { rows: Itinerary[]; rounds: number[] }) {
  const only = rounds.length === 1 ? rounds[0] : undefined;
  return (
    <table class="list">
      <thead>
        <tr>
          <th>Name</th>
          <th style={{ width: "30mm" }}>Division</th>
          {rounds.map((round) => (
            <th key={round} class="list-number">
              {only ? "Table" : `Round ${round}`}
            </th>
          ))}
          {only && <th>Playing with</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, name, division, stops }) => (
          <tr key={id}>
            <th scope="row">
              <Fit>{name}</Fit>
            </th>
            <td class="list-small">
              <Fit>{division}</Fit>
            </td>
            {rounds.map((round) => (
              <td key={round} class="list-number list-strong">
                {stops[round - 1]?.table}
              </td>
            ))}
            {only && (
              <td class="list-small">
                <Fit>{stops[only - 1]?.partners}</Fit>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function seatingList(day: Day, choice: Choice): VNode[] {
  const numbers = chosenRounds(day, choice).map((round) => round.number);
  const children = inPages(itineraries(day), rowsPerPage);
  const pages = inEvenPages(numbers, roundsPerPage).flatMap((rounds) => children.map((rows) => ({ rounds, rows })));
  return pages.map(({ rounds, rows }, i) => (
    <Page key={`${rounds[0]} ${rows[0]?.id}`}>
      <Head
        tournament={day.tournament}
        title={rounds.length === 1 ? `Round ${rounds[0]}: find your table` : "Find your table"}
      />
      <List rows={rows} rounds={rounds} />
      <Foot page={i + 1} of={pages.length}>
        Each number is a table. If your name is missing, ask at the desk.
      </Foot>
    </Page>
  ));
}
