import { inEvenPages, upTo } from "../shared/lists";
import { attended, prizePlace, type Standing } from "../shared/results/awards";
import { Rosette } from "../shared/results/Rosette";
import { tieWords } from "../shared/results/wording";
import { Fit } from "../shared/ui/Fit";
import { Badge, Empty } from "../shared/ui/Notice";
import { Qr } from "../shared/ui/Qr";
import { ordinal, wholeName } from "../shared/words";
import { currentRound, type Day } from "./day";
import { Pager, usePaging } from "./Pager";
import "./standings.css";

const perPage = 10;
const secondsPerPage = 8;
const mostRounds = 5;

function Row({ row, rounds, schools }: { row: Standing; rounds: number[]; schools: boolean }) {
  const prize = prizePlace(row);
  return (
    <tr>
      <td>
        <span class="standings-place">
          {prize && <Rosette place={prize} />}
          <span class={prize ? "visually-hidden" : undefined}>{row.place ? ordinal(row.place) : "–"}</span>
          {row.tied_with > 0 && <small>tie</small>}
          {row.guest && <small>guest</small>}
        </span>
      </td>
      <th scope="row">
        <Fit class="standings-name">{wholeName(row)}</Fit>
      </th>
      {schools && (
        <td>
          <Fit class="standings-school">{row.school}</Fit>
        </td>
      )}
      {rounds.map((round) => (
        <td key={round} class="standings-round">
          {row.round_scores[round - 1] ?? "–"}
        </td>
      ))}
      <td class="standings-total">
        {/* A new key replays the animation when the total changes. */}
        <span key={row.total}>{row.total}</span>
      </td>
    </tr>
  );
}

function Progress({ day }: { day: Day }) {
  const round = currentRound(day);
  const games = day.sheets.filter((sheet) => sheet.round === round).length;
  const over = games - day.standings.open_games.filter((game) => game.round === round).length;
  return (
    <div class="standings-aside">
      <div class="card">
        {day.standings.final ? (
          <>
            <Rosette />
            <strong>Well played, everyone!</strong>
          </>
        ) : (
          <>
            <strong>
              Round {round} of {day.tournament.round_count}
            </strong>
            <progress value={over} max={games} aria-label="Games finished" />
            <p>
              {over} of {games} games finished
            </p>
          </>
        )}
      </div>
      {day.publicUrl && (
        <div class="card">
          <Qr text={day.publicUrl} label="QR code of the public page" />
          <p>Scan to follow on your phone</p>
        </div>
      )}
    </div>
  );
}

/** While results are held back, the room still sees how far the round has got. */
function HeldBack({ day }: { day: Day }) {
  return (
    <div class="view-body standings standings-held">
      <Empty icon="ribbon" title="The results come at the ceremony">
        <p>Every point is being counted. Who will it be?</p>
      </Empty>
      {day.tournament.rounds_seated > 0 && <Progress day={day} />}
    </div>
  );
}

export function Standings({ day }: { day: Day }) {
  return day.tournament.hold_results ? <HeldBack day={day} /> : <Places day={day} />;
}

function Places({ day }: { day: Day }) {
  const { tournament, standings } = day;
  const divisions = tournament.rounds_seated > 0 ? attended(standings) : [];
  const pages = divisions.flatMap((division) =>
    inEvenPages(division.rows, perPage).map((rows) => ({ division, rows })),
  );
  const paging = usePaging(pages.length, secondsPerPage);
  const page = pages[paging.index];
  if (!page) {
    return (
      <Empty icon="flag" title="No scores yet">
        <p>Seat the first round at the desk. Points appear here as they are scored.</p>
      </Empty>
    );
  }
  const rounds = upTo(tournament.round_count > mostRounds ? tournament.rounds_seated : tournament.round_count).slice(
    -mostRounds,
  );
  const schools = new Set(page.division.rows.map((row) => row.school)).size > 1;
  const tiebreaks = new Set(page.rows.flatMap((row) => tieWords(row.decided_by) || []));
  return (
    <>
      <div class="view-head">
        <h2>
          <Fit class="view-title">{page.division.name}</Fit>
        </h2>
      </div>
      <div class="view-body standings">
        <table class={page.rows.length > 6 ? undefined : "standings-roomy"}>
          <thead>
            <tr>
              <th class="standings-narrow">Place</th>
              <th>Name</th>
              {schools && <th class="standings-wide">School</th>}
              {rounds.map((round) => (
                <th key={round} class="standings-round" aria-label={`Round ${round}`}>
                  R{round}
                </th>
              ))}
              <th class="standings-total">Total</th>
            </tr>
          </thead>
          <tbody key={paging.index}>
            {page.rows.map((row) => (
              <Row key={row.player_id} row={row} rounds={rounds} schools={schools} />
            ))}
          </tbody>
        </table>
        <Progress day={day} />
      </div>
      <div class="view-foot">
        {standings.final ? (
          <Badge tone="good" icon="check">
            Final results
          </Badge>
        ) : (
          <Badge tone="warn" icon="clock">
            Provisional: places may still change
          </Badge>
        )}
        <Fit class="standings-ties soft">{[...tiebreaks].join(". ")}</Fit>
        <Pager paging={paging} />
      </div>
    </>
  );
}
