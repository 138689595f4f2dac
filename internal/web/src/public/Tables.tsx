import { replaceFragment } from "../shared/fragment";
import { roundName } from "../shared/rooms";
import { Field } from "../shared/ui/Field";
import { Empty, Notice } from "../shared/ui/Notice";
import { isolated, listed } from "../shared/words";
import { type Day, latestStarted, type Round, seatName } from "./day";

const statusWords = { ready: "No score yet", playing: "Playing", complete: "Finished" };

function Games({ games }: { games: Round["games"] }) {
  return (
    <ul class="lines">
      {games.map((game) => (
        <li key={game.id} class="line">
          <span class="table-chip">
            Table {game.table} <small>{statusWords[game.status]}</small>
          </span>
          <div class="line-name">
            {game.seats.map((seat, i) => (
              <p key={seat.seat} class="line-seat">
                <bdi>{seatName(seat)}</bdi> <span>{game.totals[i]}</span>
              </p>
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}

export function Tables({ day, chosen }: { day: Day; chosen: number }) {
  const round = day.rounds[chosen - 1] ?? day.rounds[latestStarted(day) - 1] ?? day.rounds[0];
  if (!round) {
    return (
      <Empty icon="people" title="No tables yet">
        <p>Keep this page open. Tables appear as soon as the first round is seated.</p>
      </Empty>
    );
  }
  const rooms = [...new Set(round.games.map((game) => game.room ?? ""))];
  return (
    <>
      <Field label="Round">
        {(control) => (
          <select {...control} value={round.number} onChange={(e) => replaceFragment({ round: e.currentTarget.value })}>
            {day.rounds.map(({ number }) => (
              <option key={number} value={number}>
                {roundName(day.tournament, number)}
              </option>
            ))}
          </select>
        )}
      </Field>
      {round.bye_names.length > 0 && <Notice>Sitting this round out: {listed(round.bye_names.map(isolated))}</Notice>}
      {rooms.map((room) => (
        <section key={room} class="stack">
          {rooms.some(Boolean) && <h2 dir="auto">{room || "Other tables"}</h2>}
          <Games games={round.games.filter((game) => (game.room ?? "") === room)} />
        </section>
      ))}
    </>
  );
}
