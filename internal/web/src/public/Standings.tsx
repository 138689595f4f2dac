import { replaceFragment } from "../shared/fragment";
import { prizePlace } from "../shared/results/awards";
import { Rosette } from "../shared/results/Rosette";
import { tieWords } from "../shared/results/wording";
import { Field } from "../shared/ui/Field";
import { Badge, Empty } from "../shared/ui/Notice";
import { dotted, ordinal } from "../shared/words";
import { childrenOf, type Day } from "./day";

export function Finality({ final }: { final: boolean }) {
  return final ? (
    <Badge tone="good" icon="check">
      Final
    </Badge>
  ) : (
    <Badge tone="warn" icon="clock">
      Provisional
    </Badge>
  );
}

export function Standings({ day, chosen }: { day: Day; chosen: string | null }) {
  const divisions = day.standings.divisions.filter(({ rows }) => rows.length > 0);
  const division = divisions.find(({ id }) => id === chosen) ?? divisions[0];
  if (day.standings.hold_results) {
    return (
      <Empty icon="ribbon" title="The results come at the ceremony">
        <p>Keep this page open. They appear here once the ribbons have been given.</p>
      </Empty>
    );
  }
  if (!division || day.rounds.length === 0) {
    return (
      <Empty icon="ribbon" title="No scores yet">
        <p>Keep this page open. Points appear as they are scored.</p>
      </Empty>
    );
  }
  return (
    <>
      {divisions.length > 1 && (
        <Field label="Division">
          {(control) => (
            <select
              {...control}
              value={division.id}
              onChange={(e) => replaceFragment({ division: e.currentTarget.value })}
            >
              {divisions.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          )}
        </Field>
      )}
      <div class="list-head">
        <h2>{division.name}</h2>
        <Finality final={day.standings.final} />
      </div>
      <ol class="lines">
        {childrenOf(division).map((child) => {
          const prize = prizePlace(child);
          const scores = child.round_scores.map((score) => score ?? "–").join(", ");
          return (
            <li key={child.player_id}>
              <a class="line" href={`#child=${child.player_id}`}>
                <span class="line-place">
                  {prize && <Rosette place={prize} />}
                  <span class={prize ? "visually-hidden" : undefined}>{child.place ? ordinal(child.place) : "–"}</span>
                </span>
                <span class="line-name">
                  <bdi>{child.name}</bdi>
                  <small>
                    {dotted(
                      `Rounds: ${scores}`,
                      child.guest && "Guest",
                      child.tied && "Tied",
                      tieWords(child.decided_by),
                    )}
                  </small>
                </span>
                <span class="line-score">
                  {child.total} <span class="visually-hidden">points</span>
                </span>
              </a>
            </li>
          );
        })}
      </ol>
    </>
  );
}
