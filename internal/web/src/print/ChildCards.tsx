import type { VNode } from "preact";
import { inPages, upTo } from "../shared/lists";
import { roundTime } from "../shared/rooms";
import { Fit } from "../shared/ui/Fit";
import { Logo } from "../shared/ui/Logo";
import { dotted, isolated } from "../shared/words";
import type { Choice, Day, Tournament } from "./day";
import { changesRoom, type Itinerary, itineraries } from "./itineraries";
import { Page } from "./Page";
import "./child-cards.css";

/** More rounds need taller cards. A row's height is in millimetres. */
function layout(rounds: number): { down: number; row: number } {
  const down = [4, 3, 2].find((cards) => 240 / cards - 36 >= rounds * 6) ?? 1;
  return { down, row: Math.min(9, (240 / down - 36) / rounds) };
}

function Card({ child, tournament }: { child: Itinerary; tournament: Tournament }) {
  const moving = changesRoom(child);
  return (
    <section class="child-card">
      <div class="child-card-head">
        <h2>
          <Fit class="child-card-name">{child.name}</Fit>
        </h2>
        <Logo />
      </div>
      <Fit class="child-card-about">
        {!moving && child.room && <b>{dotted(child.room)} · </b>}
        {dotted(child.division, child.school)}
        {child.public_name && <b> · Online: {isolated(child.public_name)}</b>}
      </Fit>
      <table class="list">
        <thead>
          <tr>
            <th class="list-number">Round</th>
            <th class="list-number">Table</th>
            <th>Playing with</th>
            <th class="list-number">Score</th>
          </tr>
        </thead>
        <tbody>
          {upTo(tournament.round_count).map((round) => {
            const stop = child.stops[round - 1];
            return (
              <tr key={round}>
                <td class="list-number child-card-round">
                  {round} <small>{roundTime(tournament, round)}</small>
                </td>
                <td class="list-number list-strong">{stop?.table}</td>
                <td class="list-small">
                  <Fit>
                    {moving && stop?.game?.room && <b>{dotted(stop.game.room)}: </b>}
                    {stop?.partners} {stop?.starts && <i>(you start)</i>}
                  </Fit>
                </td>
                <td class="child-card-score" />
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}

/** A round that is not seated yet is left blank for a pen. */
export function childCards(day: Day, { gameIds, order }: Choice): VNode[] {
  if (day.rounds.length === 0) return [];
  const { down, row } = layout(day.tournament.round_count);
  const wanted = ({ stops }: Itinerary) => !gameIds || stops.some(({ game }) => game && gameIds.includes(game.id));
  return inPages(itineraries(day, order).filter(wanted), 2 * down).map((children) => (
    <Page key={children[0]?.id}>
      <div class="cards child-cards" style={{ "--down": down, "--row": `${row}mm` }}>
        {children.map((child) => (
          <Card key={child.id} child={child} tournament={day.tournament} />
        ))}
      </div>
    </Page>
  ));
}
