import type { VNode } from "preact";
import { attended, prizePlace, type Standing } from "../shared/results/awards";
import { Rosette } from "../shared/results/Rosette";
import { type SchoolAward, type SchoolRule, schoolScore } from "../shared/results/schools";
import { ordinalWord } from "../shared/results/wording";
import { Die } from "../shared/ui/Die";
import { Fit } from "../shared/ui/Fit";
import { dotted, isolated, longDate, points } from "../shared/words";
import type { Choice, Day } from "./day";
import { Page, Provisional } from "./Page";
import "./certificates.css";

/** What a certificate says, of a child or of a school. */
interface Wording {
  name: string;
  /** The place, unless it is for taking part. */
  prize?: number;
  deed: string;
  detail: string;
}

function childWording(row: Standing, division: string): Wording {
  const prize = prizePlace(row);
  return {
    name: row.name,
    prize,
    deed: prize ? `who ${row.tied_with > 0 ? "shared" : "won"}` : "who rolled, reckoned and played",
    detail: `in ${isolated(division)}${prize ? `, with ${points(row.total)}` : ""}`,
  };
}

/** It names no child, since it may hang in the school's hall. */
function schoolWording(school: SchoolAward, rule: SchoolRule): Wording {
  return {
    name: school.name,
    prize: school.place ?? undefined,
    deed: `whose children ${school.tied_with > 0 ? "shared" : "won"}`,
    detail: `among the schools, with ${schoolScore(rule, school)}`,
  };
}

function Certificate({ day: { tournament, standings }, name, prize, deed, detail }: Wording & { day: Day }) {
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
          <Fit class="certificate-name">{name}</Fit>
        </div>
        <Fit class="certificate-deed">
          <p>{deed}</p>
          <strong>{prize ? `${ordinalWord(prize)} Place` : "Contig"}</strong>
          <p>{detail}</p>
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

/** One for each ribbon and school award, and on request one for everyone else who played. */
export function certificates(day: Day, { option: everyone }: Choice): VNode[] {
  const played = (row: Standing) => row.place !== null || row.total > 0;
  const children = attended(day.standings).flatMap(({ name, rows }) =>
    rows
      .filter((row) => row.ribbon !== null || (everyone && played(row)))
      .map((row) => <Certificate key={row.player_id} day={day} {...childWording(row, name)} />),
  );
  const schools = day.standings.schools
    .filter(({ award }) => award)
    .map((school) => (
      <Certificate key={school.counted[0]} day={day} {...schoolWording(school, day.tournament.school_awards)} />
    ));
  return [...children, ...schools];
}
