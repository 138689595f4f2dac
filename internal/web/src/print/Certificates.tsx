import type { VNode } from "preact";
import { attended, prizePlace, type Standing } from "../shared/results/awards";
import { Rosette } from "../shared/results/Rosette";
import { ordinalWord } from "../shared/results/wording";
import { Die } from "../shared/ui/Die";
import { Fit } from "../shared/ui/Fit";
import { dotted, isolated, longDate, points } from "../shared/words";
import type { Choice, Day } from "./day";
import { Page, Provisional } from "./Page";
import "./certificates.css";

function Certificate({ day: { tournament, standings }, row, division }: { day: Day; row: Standing; division: string }) {
  const prize = prizePlace(row);
  const deed = prize ? `who ${row.tied_with > 0 ? "shared" : "won"}` : "who rolled, reckoned and played";
  return (
    <Page class="certificate">
      <div class="certificate-frame">
        {[1, 2, 3, 4].map((corner) => (
          <span key={corner} class={`certificate-corner corner-${corner}`} aria-hidden="true">
            <Die value={corner + 2} />
          </span>
        ))}
        <Rosette place={prize} />
        <h2>
          Certificate <span>of {prize ? "Achievement" : "Participation"}</span>
        </h2>
        <div>
          <p>This goes to</p>
          <Fit class="certificate-name">{row.name}</Fit>
        </div>
        <Fit class="certificate-deed">
          <p>{deed}</p>
          <strong>{prize ? `${ordinalWord(prize)} Place` : "Contig"}</strong>
          <p>
            in {isolated(division)}
            {prize && `, with ${points(row.total)}`}
          </p>
        </Fit>
        <Fit class="certificate-event">
          <b>{tournament.name}</b>
          <p>{dotted(tournament.school, longDate(tournament.date))}</p>
        </Fit>
        <div class="certificate-end">
          <Provisional final={standings.final} />
          <p class="certificate-signature">Organizer</p>
        </div>
      </div>
    </Page>
  );
}

/** One for each ribbon, and on request one for everyone else who played. */
export function certificates(day: Day, { option: everyone }: Choice): VNode[] {
  const played = (row: Standing) => row.place !== null || row.total > 0;
  return attended(day.standings).flatMap(({ name, rows }) =>
    rows
      .filter((row) => row.ribbon !== null || (everyone && played(row)))
      .map((row) => <Certificate key={row.player_id} day={day} row={row} division={name} />),
  );
}
